//! The mode's kinds of mission.

use crate::engine::graphics::strings::Text;
use crate::shell::mission::Template;

const WITH_STARS: &[&str] = &["classic", "trial"];

pub const MISSIONS: &[Template] = &[
    Template::over(1, "parade", Text::SHRINE_MISSION_PARADE, 80, |tally| tally.count("kills")),
    Template::in_one_game("parade_at_once", Text::SHRINE_MISSION_PARADE_AT_ONCE, 60, |tally| tally.count("kills")),
    Template::over(1, "rounds", Text::SHRINE_MISSION_ROUNDS, 8, |tally| tally.count("round")),
    Template::over(1, "points", Text::MISSION_POINTS, 400, |tally| tally.score),
    Template::over(1, "wins", Text::SHRINE_MISSION_WINS, 1, |tally| (tally.count("stars") > 0).into())
        .only_in(WITH_STARS)
        .advanced(),
    Template::over(1, "stars", Text::SHRINE_MISSION_STARS, 2, |tally| tally.count("stars"))
        .only_in(WITH_STARS)
        .advanced(),
];
