//! The choices of level and of controls, the table of best times, and the ending.

pub mod best_times;
mod controls_choice;
mod level_choice;
mod morning;
mod page;
mod postcard;

pub use best_times::BestTimes;
pub use controls_choice::ControlsChoice;
pub use level_choice::LevelChoice;
pub use morning::Morning;
