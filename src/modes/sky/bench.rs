//! The games that `onikiri bench` measures.

use std::ops::Range;

use super::rules::invasion::Field;
use super::rules::{AnyHunt, any_bot};
use super::setup::Hunt;
use crate::engine::rules::Rules;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::launch::Launch;
use crate::shell::mode_info::ModeInfo;
use crate::shell::setup::Setup;

/// These seconds of the bot's Invasion have its heaviest rounds, from the storm to the dawn.
const HEAVIEST: Range<f64> = 260.0..400.0;

pub fn scenes(mode: &'static ModeInfo) -> Bench {
    let invasion = |field| {
        let tuning =
            Hunt { field: Some(field), ..Hunt::default() }.added_to(AnyHunt::TUNING).expect("build.rs wrote it");
        BenchScene::recorded::<AnyHunt>(mode.main_board(), tuning, any_bot, HEAVIEST)
    };
    let classic = BenchScene::played_by_a_bot(Launch::new(mode.default_board()));
    Bench { main: vec![invasion(Field::Wide)], upright: vec![invasion(Field::Upright)], ..Bench::of(classic) }
}
