//! The heaviest scene, for `onikiri bench`: sixty forked towers in a maze, a crowd that they cannot kill, a stream of chicks
//! that they can, and a fence that goes up and comes down to change everyone's way.

use std::ops::Range;

use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::rules::{Cell, Command, FoeKind, Fork, ShrineDefence, TowerKind};
use super::setup::Defence;
use crate::engine::rules::Rules;
use crate::engine::sim::Tick;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;

const CROWD: u32 = 300;
const KINDS: [FoeKind; 5] = [FoeKind::Oni, FoeKind::Ironclad, FoeKind::Tanuki, FoeKind::Daruma, FoeKind::Breaker];
/// Half of the crowd comes out in this many seconds, and then the other half is called.
const MUSTER: f64 = 24.0;
const MEASURED: Range<f64> = 50.0..75.0;
const FENCE: Cell = Cell(19, 5);
const FENCE_PERIOD: usize = 30;
/// The built-in level with the most overdraw.
const HEAVIEST_LEVEL: u32 = 7;
const LONGEST_LEVEL: u32 = 8;

pub fn scenes(board: Board) -> Bench {
    let level = |number| Some(BenchScene::whole_game(Launch::new(board).with_setup(Defence::built_in(number))));
    Bench {
        tenfold: Some(stress(board, 10)),
        heaviest_level: level(HEAVIEST_LEVEL),
        longest_wait: level(LONGEST_LEVEL),
        ..Bench::of(stress(board, 1))
    }
}

/// The scene with `times` the usual crowd.
fn stress(board: Board, times: u32) -> BenchScene {
    let mut tuning: Value = serde_json::from_str(ShrineDefence::TUNING).expect("tests read the built-in tuning");
    for kind in KINDS {
        let breed = &mut tuning["foes"][kind.name()];
        (breed["health"], breed["speed"], breed["blow"]) = (json!(100_000), json!(0.8), json!(1));
    }
    tuning["setup"] = json!({ "level": level(CROWD * times) });
    BenchScene::scripted::<ShrineDefence>(
        board,
        to_raw_value(&tuning).expect("it is JSON already"),
        commands(),
        MEASURED,
    )
}

fn level(crowd: u32) -> Value {
    let count = crowd / 2 / KINDS.len() as u32;
    let gap = MUSTER / f64::from(count);
    let half = (0_u8..)
        .zip(KINDS)
        .map(|(place, kind)| json!({ "kind": kind, "count": count, "gap": gap, "at": gap * f64::from(place) / 5.0 }));
    let chicks = json!({ "kind": FoeKind::Chick, "count": 200, "gap": 0.3, "at": 0 });
    json!({
        "version": 1, "name": "Siege", "purse": 99_999, "lives": 999, "growth": 0,
        "map": vec![".".repeat(20); 7], "shrine": [19, 3], "routes": [{ "kind": "open", "gate": [0, 0] }],
        "rounds": [half.clone().collect::<Vec<_>>(), half.chain([chicks]).collect::<Vec<_>>()],
    })
}

fn commands() -> impl Iterator<Item = (Tick, Command)> {
    // Each wall leaves a gap at the other end from the last.
    let walls = (0..9).flat_map(|wall| Cell(2 * wall + 1, wall % 2).through(Cell(2 * wall + 1, 5 + wall % 2)));
    let plots = walls.chain(Cell(18, 0).through(Cell(19, 2)));
    let towers = plots.zip(Fork::ALL.into_iter().cycle()).flat_map(|(cell, fork)| {
        [Command::Build(cell, fork.kind()), Command::Upgrade(cell), Command::Upgrade(cell), Command::Fork(cell, fork)]
    });
    let opening = towers.chain([Command::Call]).map(|command| (Tick(1), command));
    let ticks = (Tick::nearest(MEASURED.start).0..Tick::nearest(MEASURED.end).0).step_by(FENCE_PERIOD).map(Tick);
    let juggling = ticks.zip([Command::Build(FENCE, TowerKind::Fence), Command::Sell(FENCE)].into_iter().cycle());
    opening.chain([(Tick::nearest(MUSTER + 0.5), Command::Call)]).chain(juggling)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::test_game::TestGame;
    use crate::engine::sim::{Seed, Ticks};
    use crate::modes::shrine::rules::ShrineEvent;
    use crate::shell::launch::Player;
    use crate::shell::mode::Mode;

    #[test]
    fn the_whole_crowd_and_every_tower_are_there_while_the_way_changes() {
        let Player::Replay(replay) = stress(crate::modes::shrine::ShrineMode::INFO.default_board(), 1).launch.player
        else {
            panic!()
        };
        let mut scene =
            TestGame::of(ShrineDefence::new(serde_json::from_str(replay.tuning.get()).unwrap(), "", Seed(1)).unwrap());
        let mut ways = Vec::new();
        for together in commands().collect::<Vec<_>>().chunk_by(|a, b| a.0 == b.0) {
            let tick = together[0].0;
            scene.run_to(tick - Ticks(1));
            scene.give(together.iter().map(|&(_, command)| command), Ticks(0));
            if MEASURED.contains(&tick.seconds()) {
                let (foes, towers) = (scene.game.foes().iter().count(), scene.game.towers().iter().count());
                assert!(foes >= 300 && towers >= 60, "{foes} foes and {towers} towers at {tick:?}");
                ways.push(scene.game.field().flow().path(Cell(0, 0)).collect::<Vec<_>>());
            }
        }
        assert!(ways.len() == 100 && ways.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(scene.events().filter(|event| matches!(event, ShrineEvent::Kill { .. })).count() > 100);
    }
}
