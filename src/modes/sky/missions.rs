//! The mode's kinds of mission.

use super::rules::INVASION;
use crate::engine::graphics::strings::Text;
use crate::shell::mission::Template;

pub const MISSIONS: &[Template] = &[
    Template::over(2, "saucers", Text::SKY_MISSION_SAUCERS, 40, |tally| tally.count("hits")),
    Template::in_one_game("saucers_at_once", Text::SKY_MISSION_SAUCERS_AT_ONCE, 30, |tally| tally.count("hits")),
    Template::over(2, "games", Text::MISSION_GAMES, 2, |tally| (tally.score > 0).into()),
    Template::in_one_game("classic", Text::SKY_MISSION_CLASSIC, 100, |tally| tally.score).only_in(&["classic"]),
    Template::in_one_game("invasion", Text::SKY_MISSION_INVASION, 800, |tally| tally.score).only_in(&[INVASION]),
    Template::in_one_game("round", Text::GOAL_ROUND, 3, |tally| tally.count("round")),
    Template::in_one_game("chain", Text::GOAL_CHAIN, 4, |tally| tally.count("chain")).only_in(&[INVASION]),
    Template::over(2, "rescues", Text::SKY_MISSION_RESCUES, 2, |tally| tally.count("rescues"))
        .only_in(&[INVASION])
        .advanced(),
    Template::over(2, "ships", Text::SKY_MISSION_SHIPS, 1, |tally| tally.count("ships"))
        .only_in(&[INVASION])
        .advanced(),
];
