//! Bone Alley's levels: reading them, choosing one, and the scene for `onikiri bench`.

mod lobby;

use std::ops::Range;

use serde_json::{Value, json};

use super::rules::{BUILT_IN, BoneAlley, Level};
use super::view::LEVEL_NAMES;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rules;
use crate::engine::storage::parse_versioned;
use crate::shell::campaign::{Campaign, Setup};
use crate::shell::launch::Player;
use crate::shell::registry::Board;
use crate::shell::stress::Stress;

pub static CAMPAIGN: Campaign = Campaign {
    levels: &BUILT_IN,
    races: Some(&LEVEL_NAMES),
    read,
    name: |stage, _| stage.level["name"].as_str().unwrap_or_default().into(),
    progress: ("letters", Text::ALLEY_LETTERS),
    stress,
    tenfold_stress: None,
    rooms: &[],
    lobby: lobby::open,
    lobby_sheets: &[(Sheet::SCENERY, 0.8), (Sheet::SKYLINE, 1.0), (Sheet::POSTCARDS, 1.4)],
};

/// It ends sooner, at the goal.
const MEASURED: Range<f64> = 2.0..90.0;

fn read(text: &str) -> Result<Value, String> {
    let level: Level = parse_versioned(text, Level::VERSION).map_err(|error| error.to_string())?;
    level.build_town().map(|_| json!(level)).map_err(|error| error.to_string())
}

/// `perfect` on the last and most crowded level, with a ghost.
fn stress(board: Board) -> Stress {
    let mut tuning: Value = serde_json::from_str(BoneAlley::TUNING).expect("tests read the built-in figures");
    tuning[Setup::KEY] = json!({ "level": read(BUILT_IN[BUILT_IN.len() - 1]).expect("tests play every level") });
    let mut stress = Stress::played::<BoneAlley>(board, super::rules::bot, tuning, MEASURED);
    if let Player::Replay(replay) = &stress.launch.player {
        stress.launch.rival = Some(replay.clone());
    }
    stress
}
