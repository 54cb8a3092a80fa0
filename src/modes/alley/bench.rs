//! The scenes for `onikiri bench`: `perfect` on the heaviest levels, with a ghost.

use std::ops::Range;
use std::rc::Rc;

use super::race::Race;
use super::rules::BoneAlley;
use crate::engine::rules::Rules;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::mode_info::Board;
use crate::shell::setup::Setup;

const MOST_CROWDED: u32 = 6;
/// The dark is one more layer over the whole screen.
const MOST_OVERDRAWN: u32 = 11;
/// The run ends sooner, at the goal.
const MEASURED: Range<f64> = 2.0..90.0;

pub fn scenes(board: Board) -> Bench {
    Bench { heaviest_level: Some(scene(board, MOST_OVERDRAWN)), ..Bench::of(scene(board, MOST_CROWDED)) }
}

fn scene(board: Board, level: u32) -> BenchScene {
    let race = Race::built_in(level);
    let tuning = race.added_to(BoneAlley::TUNING).expect("tests read the built-in tuning");
    let scene = BenchScene::recorded(board, tuning, super::rules::bot, MEASURED);
    let ghost = scene.launch.recording().cloned().map(Rc::new);
    BenchScene { launch: scene.launch.with_setup(Race { ghost, ..race }), ..scene }
}
