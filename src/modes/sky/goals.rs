use crate::engine::graphics::strings::Text;
use crate::shell::goal::{Goal, Measure};

pub const GOALS: &[Goal] = &[
    Goal::new("first_saucers", 20, Text::GOAL_SAUCERS, 20, Measure::Total("hits")),
    Goal::new("chain_5", 60, Text::GOAL_CHAIN, 5, Measure::Most("chain")),
    Goal::new("round_4", 80, Text::GOAL_ROUND, 4, Measure::Most("round")),
    Goal::new("first_ship", 100, Text::GOAL_FIRST_SHIP, 1, Measure::Most("ships")),
    Goal::new("rescues_25", 150, Text::GOAL_RESCUES, 25, Measure::Total("rescues")),
    Goal::new("saucers_1000", 170, Text::GOAL_SAUCERS, 1000, Measure::Total("hits")),
    Goal::new("round_7", 220, Text::GOAL_ROUND, 7, Measure::Most("round")),
    Goal::new("chain_10", 250, Text::GOAL_CHAIN, 10, Measure::Most("chain")),
    Goal::new("dawn", 320, Text::GOAL_DAWN, 4, Measure::Most("ships")),
];
