use super::daily::Progress;
use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};
use crate::shell::save::Profile;

pub const GOALS: &[Goal] = &[
    Goal::new("first_oni", 10, Text::GOAL_ONI, 50, Measure::Total("kills")),
    Goal::new("first_daily", 50, Text::GOAL_DAILY, 1, Measure::Own(days)),
    Goal::new("classic_300", 70, Text::GOAL_CLASSIC, 300, Measure::BestScore("classic")),
    Goal::new("timing_120", 110, Text::GOAL_TIMING, 120, Measure::Most("timing")),
    Goal::new("days_3", 130, Text::GOAL_DAYS, 3, Measure::Own(days)),
    Goal::new("oni_3000", 140, Text::GOAL_ONI, 3000, Measure::Total("kills")),
    Goal::new("classic_1500", 190, Text::GOAL_CLASSIC, 1500, Measure::BestScore("classic")),
    Goal::new("days_10", 240, Text::GOAL_DAYS, 10, Measure::Own(days)),
    Goal::new("endless_2500", 250, Text::GOAL_ENDLESS, 2500, Measure::BestScore("endless")),
    Goal::new("all_great", 300, Text::GOAL_ALL_GREAT, 1, Measure::Honours),
];

fn days(profile: &Profile) -> u32 {
    profile.progress::<Progress>().days.len() as u32
}
