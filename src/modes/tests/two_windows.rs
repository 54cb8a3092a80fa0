//! A property that each mode checks with its own play: two windows on one disk play, save, fail to save and are
//! killed in any order, and nothing is lost.

use std::collections::BTreeMap;

use rand::RngExt;

use super::stored::open_store;
use super::{Person, effort};
use crate::engine::input::Input;
use crate::engine::sim::{Seed, Stream};
use crate::engine::storage::MemoryDisk;
use crate::shell::mode_info::Board;
use crate::shell::save::{GameId, GameSpeed, Replay, Store};

/// The best of each kind of record, where higher is better.
pub type Bests = BTreeMap<String, i64>;

/// The name of a record that is kept apart for slowed games, since neither kind may replace the other.
pub fn at_speed(name: &str, speed: GameSpeed) -> String {
    format!("{name} at full speed: {}", speed.is_full())
}

pub fn raise(bests: &mut Bests, name: String, merit: i64) {
    bests.entry(name).and_modify(|best| *best = merit.max(*best)).or_insert(merit);
}

/// The merit of a game that can wait is how long it has lasted.
pub fn raise_long_game(bests: &mut Bests, GameId(id): GameId, game: &Replay) {
    raise(bests, format!("game {id}"), (game.result.t * 1000.0) as i64);
}

/// The waiting and the scored games, where all are of one board and were stored before their ends. One that has been
/// scored is as good as any that waits. It fails if one has been scored twice.
pub fn long_games(store: &Store, board: Board) -> Bests {
    let mut bests = Bests::new();
    for game in store.folder().waiting(board.mode.name()).into_iter().map(|(_, game)| game.unwrap()) {
        raise_long_game(&mut bests, game.id.unwrap(), &game);
    }
    let scored = serde_json::json!(store.profile())["scored"].as_array().cloned().unwrap_or_default();
    scored.iter().for_each(|game| raise(&mut bests, format!("game {}", game["id"]), i64::MAX));
    assert_eq!(board.scores(store.profile()).runs as usize, scored.len(), "a game was scored twice");
    bests
}

/// `on_disk` says what a new start would find. `act` does one thing in a window and notes what that has earned, which
/// must be on the disk once a save has worked.
pub fn assert_nothing_is_lost(
    new_disk: fn() -> &'static MemoryDisk,
    on_disk: fn(&Store) -> Bests,
    act: fn(&mut Person, &mut Bests, &mut Stream),
) {
    for seed in 0..effort(16, 400) {
        let (disk, mut chance) = (new_disk(), Seed(seed).stream("two windows"));
        let (open, found) = (|| (Person::with_disk(disk), Bests::new()), || on_disk(&open_store(disk)));
        let (mut windows, mut stored) = ([open(), open()], found());
        for step in 0..30 {
            let (story, window) = (format!("seed {seed}, step {step}"), &mut windows[chance.random_range(0..2)]);
            let fate = chance.random_range(0..6);
            match fate {
                0 | 1 => disk.fill_after(chance.random_range(0..3)),
                2 => disk.freeze_after(chance.random_range(0..5)),
                _ => {}
            }
            act(&mut window.0, &mut window.1, &mut chance);
            disk.recover();
            if fate == 2 {
                *window = open();
            } else if fate == 3 {
                window.0.input(Input::Close);
                assert_holds(&found(), &window.1, &story);
                *window = open();
            }
            let now = found();
            assert_holds(&now, &stored, &story);
            stored = now;
        }
    }
}

fn assert_holds(now: &Bests, owed: &Bests, story: &str) {
    for (name, merit) in owed {
        assert!(now.get(name) >= Some(merit), "{story}: {name} was {merit}, and is {:?}", now.get(name));
    }
}
