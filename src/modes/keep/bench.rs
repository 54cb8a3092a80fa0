//! Oni Keep's heaviest scene, for `onikiri bench`: `perfect` in a ring of sixty foes, who are replaced as they fall.

use std::ops::Range;

use serde_json::{Value, json};

use super::rules::{FighterKind, OniKeep};
use crate::engine::rules::Rules;
use crate::shell::quest::Quest;
use crate::shell::registry::Board;
use crate::shell::stress::Stress;

pub static QUEST: Quest = Quest { stages: 5, stress };

const CROWD: usize = 60;
const KINDS: [FighterKind; 5] =
    [FighterKind::Club, FighterKind::Shield, FighterKind::Thrower, FighterKind::Charger, FighterKind::Elite];
const MEASURED: Range<f64> = 5.0..45.0;

fn stress(board: Board) -> Stress {
    let mut tuning: Value = serde_json::from_str(OniKeep::TUNING).expect("tests read the built-in figures");
    let post = |index: usize| json!({ "kind": KINDS[index % KINDS.len()], "at": [1.0 + 1.2 * (index % 15) as f32, index / 15] });
    tuning["stages"][0]["arenas"] = json!([{
        "goal": { "survive": 100 },
        "ground": tuning["stages"][2]["arenas"][0]["ground"],
        "posted": (0..CROWD).map(post).collect::<Vec<_>>(),
        "batches": [KINDS], "every": 0, "lull": 0, "crowd": CROWD,
    }]);
    tuning["breeds"][board.card().rule_set]["health"] = json!(5000);
    Stress::played::<OniKeep>(board, super::rules::bot, tuning, MEASURED)
}
