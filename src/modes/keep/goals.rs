use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};

pub const GOALS: &[Goal] = &[
    Goal::new("garden", 60, Text::GOAL_STAGE, 2, Measure::Most("stage")),
    Goal::new("parries_10", 100, Text::GOAL_PARRIES, 10, Measure::Total("parries")),
    Goal::new("villagers_10", 180, Text::GOAL_VILLAGERS, 10, Measure::Total("freed")),
    Goal::new("parries_100", 230, Text::GOAL_PARRIES, 100, Measure::Total("parries")),
    Goal::new("lord", 270, Text::GOAL_LORD, 1, Measure::Honours),
];
