//! The mode's kinds of mission.

use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Rank, Tally};
use crate::shell::mission::Template;

pub const MISSIONS: &[Template] = &[
    Template::over(3, "stomps", Text::ALLEY_MISSION_STOMPS, 8, |tally| tally.count("stomps")),
    Template::in_one_game("stomps_at_once", Text::ALLEY_MISSION_STOMPS_AT_ONCE, 4, |tally| tally.count("stomps")),
    Template::over(2, "finishes", Text::ALLEY_MISSION_FINISHES, 2, |tally| is_finished(tally).into()),
    Template::over(2, "letters", Text::ALLEY_MISSION_LETTERS, 2, |tally| {
        if is_finished(tally) { tally.count("letters") } else { 0 }
    }),
    Template::over(1, "unhurt", Text::ALLEY_MISSION_UNHURT, 1, |tally| {
        (is_finished(tally) && tally.count("caught") == 0).into()
    })
    .advanced(),
    Template::over(1, "golds", Text::ALLEY_MISSION_GOLDS, 1, |tally| (tally.rank == Rank::Excellent).into()).advanced(),
];

/// Every finish earns a medal.
fn is_finished(tally: &Tally) -> bool {
    tally.rank != Rank::Fail
}
