//! The mode's goals.

use super::progress::Progress;
use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};
use crate::shell::save::Profile;

pub const GOALS: &[Goal] = &[
    Goal::new("first_stars", 40, Text::GOAL_STARS, 2, Measure::Own(stars)),
    Goal::new("parade_500", 120, Text::GOAL_PARADE, 500, Measure::Total("kills")),
    Goal::new("stars_12", 160, Text::GOAL_STARS, 12, Measure::Own(stars)),
    Goal::new("bestiary", 210, Text::GOAL_BESTIARY, 9, Measure::Own(kinds_met)),
    Goal::new("stars_21", 280, Text::GOAL_STARS, 21, Measure::Own(stars)),
];

fn stars(profile: &Profile) -> u32 {
    let Progress { stars, trials, .. } = profile.progress();
    stars.values().map(|&stars| u32::from(stars)).sum::<u32>() + trials.len() as u32
}

fn kinds_met(profile: &Profile) -> u32 {
    profile.progress::<Progress>().met.len() as u32
}
