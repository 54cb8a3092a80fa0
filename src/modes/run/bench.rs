//! The games that `onikiri bench` measures.

use super::rules::journey::Setup;
use super::rules::{DAILY, JOURNEY, MARATHON};
use super::{choice, daily, marathon, stages};
use crate::engine::calendar::{DayNumber, day};
use crate::engine::sim::Seed;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::launch::Launch;
use crate::shell::mode_info::ModeInfo;

/// The stages that take the most CPU and the most overdraw.
const HEAVIEST_STAGES: [u32; 3] = [24, 29, 30];

pub fn scenes(mode: &'static ModeInfo) -> Bench {
    let launch = |rule_set, stage: Setup| {
        choice::launch(Launch::new(mode.board(rule_set).expect("it is one of the mode's rule sets")), stage)
    };
    let saturday = daily::stage::of(DayNumber::from_day(day(2027, 1, 9)));
    let whole = HEAVIEST_STAGES.map(|number| launch(JOURNEY, stages::built_in(number))).into_iter();
    let mut main = Vec::from_iter(whole.chain([launch(DAILY, saturday)]).map(BenchScene::whole_game));
    main.push(BenchScene::played_by_a_bot(launch(MARATHON, marathon::stage(Seed(1)))));
    let classic = BenchScene::played_by_a_bot(Launch::new(mode.default_board()));
    Bench { upright: main.iter().chain([&classic]).cloned().collect(), main, ..Bench::of(classic) }
}
