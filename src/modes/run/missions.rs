//! The mode's kinds of mission.

use super::progress::Progress;
use super::rules::{JOURNEY, MARATHON};
use crate::engine::graphics::strings::Text;
use crate::shell::mission::Template;
use crate::shell::save::Profile;

/// A newcomer is dealt the first three.
pub const MISSIONS: &[Template] = &[
    Template::over(3, "oni", Text::RUN_MISSION_ONI, 200, |tally| tally.count("kills")),
    Template::over(2, "stages", Text::RUN_MISSION_STAGES, 1, |tally| (tally.count("stars") > 0).into())
        .only_in(&[JOURNEY]),
    Template::in_one_game("oni_at_once", Text::RUN_MISSION_ONI_AT_ONCE, 400, |tally| tally.count("kills")),
    Template::over(2, "games", Text::MISSION_GAMES, 2, |tally| (tally.score > 0).into()),
    Template::over(3, "points", Text::MISSION_POINTS, 400, |tally| tally.score),
    Template::over(2, "stars", Text::RUN_MISSION_STARS, 3, |tally| tally.count("stars")).only_in(&[JOURNEY]),
    Template::in_one_game("accuracy", Text::RUN_MISSION_ACCURACY, 70, |tally| {
        if tally.count("stars") > 0 { tally.count("accuracy") } else { 0 }
    })
    .only_in(&[JOURNEY])
    .at_most(95)
    .advanced(),
    Template::over(2, "three_stars", Text::RUN_MISSION_THREE_STARS, 1, |tally| (tally.count("stars") == 3).into())
        .only_in(&[JOURNEY])
        .at_most(4)
        .advanced(),
    Template::in_one_game("classic", Text::GOAL_CLASSIC, 100, |tally| tally.score).only_in(&["classic"]),
    Template::in_one_game("festival", Text::RUN_MISSION_FESTIVAL, 200, |tally| tally.score).only_in(&["festival"]),
    Template::in_one_game("endless", Text::GOAL_ENDLESS, 100, |tally| tally.score).only_in(&["endless"]),
    Template::in_one_game("marathon", Text::RUN_MISSION_MARATHON, 400, |tally| tally.score).only_in(&[MARATHON]),
];

/// The stars of the Journey, which unlock pieces of the outfit.
pub fn stars(profile: &Profile) -> u32 {
    profile.progress::<Progress>().stars()
}
