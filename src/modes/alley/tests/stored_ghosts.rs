//! No best time or ghost is lost to another window, a failed save or a lowered speed.

use rand::RngExt;

use super::short_street;
use crate::engine::sim::Stream;
use crate::engine::storage::MemoryDisk;
use crate::modes::alley::ghost;
use crate::modes::alley::progress::Progress;
use crate::modes::tests::Person;
use crate::modes::tests::stored::{choose_speed, read_json};
use crate::modes::tests::two_windows::{Bests, assert_nothing_is_lost, at_speed, raise};
use crate::shell::save::Store;

fn start(person: &mut Person) {
    person.app().start(short_street()).unwrap();
}

#[test]
fn the_slower_of_two_windows_leaves_the_quicker_ghost() {
    let disk = MemoryDisk::leaked();
    let mut windows = [(); 2].map(|()| Person::with_disk(disk));
    windows.iter_mut().for_each(start);
    windows[0].deliver(0.0);
    let quicker = read_json(disk, "alley-1.ghost.json");
    windows[1].deliver(2.0);
    assert!(quicker.is_object() && read_json(disk, "alley-1.ghost.json") == quicker);
}

#[test]
fn a_slowed_run_is_kept_beside_the_full_speed_ghost() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    for (is_slowed, dawdle) in [(false, 1.0), (true, 0.0)] {
        choose_speed(&mut person, is_slowed);
        start(&mut person);
        person.deliver(dawdle);
    }
    let [full, slowed] = ["alley-1.ghost.json", "alley-1.slowed.ghost.json"].map(|name| read_json(disk, name));
    assert!(full["speed"].is_null() && slowed["speed"].is_u64());
    assert!(full["result"]["t"].as_f64() > slowed["result"]["t"].as_f64());
}

fn on_disk(store: &Store) -> Bests {
    let (best, mut bests) = (ghost::of_level(1), Bests::new());
    for finish in store.profile().progress::<Progress>().finishes.values() {
        raise(&mut bests, "time".into(), -i64::from(finish.milliseconds));
    }
    for ghost in store.folder().best(&best).map(Result::unwrap) {
        raise(&mut bests, at_speed("ghost", ghost.speed), best.merit_of(&ghost));
    }
    bests
}

fn act(person: &mut Person, earned: &mut Bests, chance: &mut Stream) {
    if chance.random() {
        return choose_speed(person, chance.random());
    }
    start(person);
    person.deliver(chance.random_range(0.0..2.0));
    let replay = person.game().replay();
    let merit = -i64::from(replay.result.tally.counts["milliseconds"]);
    raise(earned, "time".into(), merit);
    raise(earned, at_speed("ghost", replay.speed), merit);
}

#[test]
fn no_best_time_or_ghost_is_lost() {
    assert_nothing_is_lost(MemoryDisk::leaked, on_disk, act);
}
