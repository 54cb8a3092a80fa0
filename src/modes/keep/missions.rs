//! The mode's kinds of mission.

use crate::engine::graphics::strings::Text;
use crate::shell::mission::Template;

pub const MISSIONS: &[Template] = &[
    Template::over(1, "foes", Text::KEEP_MISSION_FOES, 30, |tally| tally.count("kills")),
    Template::in_one_game("score", Text::MISSION_SCORE, 4000, |tally| tally.score),
    Template::over(1, "evasions", Text::KEEP_MISSION_EVASIONS, 8, |tally| {
        tally.count("parries").saturating_add(tally.count("dodges"))
    }),
    Template::in_one_game("foes_at_once", Text::KEEP_MISSION_FOES_AT_ONCE, 20, |tally| tally.count("kills")),
    Template::over(1, "parries", Text::KEEP_MISSION_PARRIES, 4, |tally| tally.count("parries")).advanced(),
    Template::over(1, "villagers", Text::KEEP_MISSION_VILLAGERS, 2, |tally| tally.count("freed")).advanced(),
    Template::in_one_game("stage", Text::GOAL_STAGE, 2, |tally| {
        Some(tally.count("stage")).filter(|&stage| stage > 1).unwrap_or(0)
    })
    .advanced(),
];
