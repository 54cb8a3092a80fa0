//! No best time or ghost is lost to another window, a failed save or a lowered speed.

use rand::RngExt;
use serde_json::json;

use crate::engine::input::{Phase, Source};
use crate::engine::sim::Stream;
use crate::engine::storage::MemoryDisk;
use crate::modes::alley::progress::Progress;
use crate::modes::alley::race::Race;
use crate::modes::alley::rules::Side;
use crate::modes::alley::view::{ThumbKey, buttons};
use crate::modes::alley::{INFO, ghost};
use crate::modes::tests::Person;
use crate::modes::tests::stored::{choose_speed, read_json};
use crate::modes::tests::two_windows::{Bests, assert_nothing_is_lost, at_speed, raise};
use crate::shell::launch::Launch;
use crate::shell::save::Store;

/// Starts on a bare street that stands in for the first level.
fn start(person: &mut Person) {
    let street = "....@...............!.*.*.*...G.....";
    let map = [street, &"#".repeat(street.len())];
    let level =
        json!({ "version": 1, "mode": "alley", "name": "", "gold": 4, "silver": 6, "sections": [{ "map": map }] });
    let race = Race::of(serde_json::from_value(level).unwrap(), Some(1));
    person.app().start(Launch::new(INFO.default_board()).with_setup(race)).unwrap();
}

/// Runs to the goal with a stop of this long on the way, and waits for the results.
fn deliver(person: &mut Person, dawdle: f64) {
    let run = buttons(&person.context().viewport).into_iter().find(|&(key, _)| key == ThumbKey::Run(Side::Right));
    let run = person.to_pixels(run.unwrap().1.centre);
    for (phase, seconds) in [(Phase::Down, 0.5), (Phase::Up, dawdle), (Phase::Down, 4.0), (Phase::Up, 5.0)] {
        person.touch(Source::Finger(1), phase, run);
        person.wait(seconds);
    }
}

#[test]
fn the_slower_of_two_windows_leaves_the_quicker_ghost() {
    let disk = MemoryDisk::leaked();
    let mut windows = [(); 2].map(|()| Person::with_disk(disk));
    windows.iter_mut().for_each(start);
    deliver(&mut windows[0], 0.0);
    let quicker = read_json(disk, "alley-1.ghost.json");
    deliver(&mut windows[1], 2.0);
    assert!(quicker.is_object() && read_json(disk, "alley-1.ghost.json") == quicker);
}

#[test]
fn a_slowed_run_is_kept_beside_the_full_speed_ghost() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    for (is_slowed, dawdle) in [(false, 1.0), (true, 0.0)] {
        choose_speed(&mut person, is_slowed);
        start(&mut person);
        deliver(&mut person, dawdle);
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
    for ghost in store.folder.best(&best).map(Result::unwrap) {
        raise(&mut bests, at_speed("ghost", ghost.speed), best.merit_of(&ghost));
    }
    bests
}

fn act(person: &mut Person, earned: &mut Bests, chance: &mut Stream) {
    if chance.random() {
        return choose_speed(person, chance.random());
    }
    start(person);
    deliver(person, chance.random_range(0.0..2.0));
    let replay = person.game().replay();
    let merit = -i64::from(replay.result.tally.counts["milliseconds"]);
    raise(earned, "time".into(), merit);
    raise(earned, at_speed("ghost", replay.speed), merit);
}

#[test]
fn no_best_time_or_ghost_is_lost() {
    assert_nothing_is_lost(MemoryDisk::leaked, on_disk, act);
}
