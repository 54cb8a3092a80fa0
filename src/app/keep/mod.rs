//! Oni Keep's heaviest scene, for `onikiri bench`: `perfect` in a ring of sixty foes, who are replaced as they fall.

use std::ops::Range;

use serde_json::{Value, json};

use crate::app::quest::Quest;
use crate::app::registry::Board;
use crate::app::stress::Stress;
use crate::modes::Rules;
use crate::modes::keep::{FighterKind, OniKeep};

pub static QUEST: Quest = Quest { stages: 5, stress };

const CROWD: usize = 60;
const KINDS: [FighterKind; 5] =
    [FighterKind::Club, FighterKind::Shield, FighterKind::Thrower, FighterKind::Charger, FighterKind::Elite];
const MEASURED: Range<f64> = 5.0..45.0;

fn stress(board: Board) -> Stress {
    let mut figures: Value = serde_json::from_str(OniKeep::FIGURES).expect("tests read the built-in figures");
    let post = |index: usize| json!({ "kind": KINDS[index % KINDS.len()], "at": [1.0 + 1.2 * (index % 15) as f32, index / 15] });
    figures["stages"][0]["arenas"] = json!([{
        "goal": { "survive": 100 },
        "ground": figures["stages"][2]["arenas"][0]["ground"],
        "posted": (0..CROWD).map(post).collect::<Vec<_>>(),
        "batches": [KINDS], "every": 0, "lull": 0, "crowd": CROWD,
    }]);
    figures["breeds"][board.card().rule_set]["health"] = json!(5000);
    Stress::played::<OniKeep>(board, figures, MEASURED)
}
