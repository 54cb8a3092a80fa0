//! The scene for `onikiri bench`: `perfect` on the most crowded level, with a ghost.

use std::ops::Range;
use std::rc::Rc;

use super::race::Race;
use super::rules::BoneAlley;
use crate::engine::rules::Rules;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::mode_info::Board;
use crate::shell::setup::Setup;

const LEVEL: u32 = 6;
/// The run ends sooner, at the goal.
const MEASURED: Range<f64> = 2.0..90.0;

pub fn scenes(board: Board) -> Bench {
    let race = Race::built_in(LEVEL);
    let tuning = race.added_to(BoneAlley::TUNING).expect("tests read the built-in tuning");
    let scene = BenchScene::recorded(board, tuning, super::rules::bot, MEASURED);
    let ghost = scene.launch.recording().cloned().map(Rc::new);
    Bench::of(BenchScene { launch: scene.launch.with_setup(Race { ghost, ..race }), ..scene })
}
