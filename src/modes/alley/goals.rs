//! The mode's goals.

use super::progress::Progress;
use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};
use crate::shell::save::Profile;

pub const GOALS: &[Goal] = &[
    Goal::new("first_stomps", 30, Text::GOAL_STOMPS, 5, Measure::Total("stomps")),
    Goal::new("letters_6", 90, Text::GOAL_LETTERS, 6, Measure::Own(letters)),
    Goal::new("golds_2", 150, Text::GOAL_GOLDS, 2, Measure::Own(golds)),
    Goal::new("stomps_150", 200, Text::GOAL_STOMPS, 150, Measure::Total("stomps")),
    Goal::new("letters_18", 260, Text::GOAL_LETTERS, 18, Measure::Own(letters)),
    Goal::new("golds_6", 290, Text::GOAL_GOLDS, 6, Measure::Own(golds)),
    Goal::new("letters_36", 340, Text::GOAL_LETTERS, 36, Measure::Own(letters)),
    Goal::new("golds_12", 360, Text::GOAL_GOLDS, 12, Measure::Own(golds)),
];

fn letters(profile: &Profile) -> u32 {
    profile.progress::<Progress>().letters()
}

fn golds(profile: &Profile) -> u32 {
    profile.progress::<Progress>().golds()
}
