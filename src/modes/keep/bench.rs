//! Oni Keep's heaviest scene, for `onikiri bench`: `perfect` in a ring of sixty foes, who are replaced as they fall.

use std::ops::Range;

use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::rules::{FighterKind, OniKeep};
use super::setup::Climb;
use crate::engine::rules::Rules;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;

const CROWD: usize = 60;
const KINDS: [FighterKind; 5] =
    [FighterKind::Club, FighterKind::Shield, FighterKind::Thrower, FighterKind::Charger, FighterKind::Elite];
const MEASURED: Range<f64> = 5.0..45.0;
/// The stage with the most overdraw, which it has when the archer plays it.
const HEAVIEST_STAGE: u32 = 5;

pub fn scenes(board: Board) -> Bench {
    let archer = board.mode.board("archer").expect("it is one of Keep's rule sets");
    let stage = Launch::new(archer).with_setup(Climb { only_stage: Some(HEAVIEST_STAGE), rank: 0 });
    let climb = BenchScene::whole_game(Launch::new(archer));
    Bench { heaviest_level: Some(BenchScene::whole_game(stage)), longest_wait: Some(climb), ..Bench::of(stress(board)) }
}

fn stress(board: Board) -> BenchScene {
    let mut tuning: Value = serde_json::from_str(OniKeep::TUNING).expect("tests read the built-in tuning");
    let post = |index: usize| json!({ "kind": KINDS[index % KINDS.len()], "at": [1.0 + 1.2 * (index % 15) as f32, index / 15] });
    tuning["stages"][0]["arenas"] = json!([{
        "goal": { "survive": 100 },
        "ground": tuning["stages"][2]["pool"][0]["ground"],
        "posted": (0..CROWD).map(post).collect::<Vec<_>>(),
        "batches": [KINDS], "every": 0, "lull": 0, "crowd": CROWD,
    }]);
    (tuning["stages"][0]["dealt"], tuning["stages"][0]["dealt_at"]) = (json!(0), json!(0));
    tuning["breeds"][board.rule_set().name]["health"] = json!(5000);
    BenchScene::recorded(board, to_raw_value(&tuning).expect("it is JSON already"), super::rules::bot, MEASURED)
}
