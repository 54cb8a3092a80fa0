//! Runs in two windows that share a disk.

use rand::RngExt;

use super::board;
use crate::engine::sim::Stream;
use crate::engine::storage::MemoryDisk;
use crate::modes::tests::Person;
use crate::modes::tests::stored::choose_speed;
use crate::modes::tests::two_windows::{Bests, assert_nothing_is_lost, at_speed, raise};
use crate::shell::save::Store;

fn on_disk(store: &Store) -> Bests {
    let (profile, best, mut bests) = (store.profile(), board("classic").best(), Bests::new());
    let rows = board("classic").scores(profile).top.iter().chain(profile.unfinished.iter().map(|game| &game.entry));
    rows.for_each(|row| raise(&mut bests, "score".into(), row.tally.score.into()));
    for replay in store.folder().best(&best).map(Result::unwrap) {
        raise(&mut bests, at_speed("replay", replay.speed), best.merit_of(&replay));
    }
    bests
}

fn act(person: &mut Person, earned: &mut Bests, chance: &mut Stream) {
    if chance.random() {
        return choose_speed(person, chance.random());
    }
    person.run_with_cuts(chance.random_range(1..=2));
    let replay = person.game().replay();
    raise(earned, "score".into(), replay.result.tally.score.into());
    if board("classic")
        .scores(person.profile())
        .best_at(replay.speed)
        .is_none_or(|best| best.tally == replay.result.tally)
    {
        raise(earned, at_speed("replay", replay.speed), replay.result.tally.score.into());
    }
}

#[test]
fn no_best_score_or_replay_is_lost() {
    assert_nothing_is_lost(MemoryDisk::leaked, on_disk, act);
}
