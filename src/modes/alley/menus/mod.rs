//! The choice of level, and the table of best times.

pub mod best_times;
mod level_choice;

pub use best_times::BestTimes;
pub use level_choice::LevelChoice;
