use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};

pub const GOALS: &[Goal] = &[
    Goal::new("first_saucers", 20, Text::GOAL_SAUCERS, 20, Measure::Total("hits")),
    Goal::new("round_4", 80, Text::GOAL_ROUND, 4, Measure::Most("round")),
    Goal::new("saucers_1000", 170, Text::GOAL_SAUCERS, 1000, Measure::Total("hits")),
    Goal::new("round_7", 220, Text::GOAL_ROUND, 7, Measure::Most("round")),
];
