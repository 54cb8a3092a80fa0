//! The choices of level and of controls, the table of best times, and the ending.

pub mod best_times;
mod controls_choice;
mod ending;
mod level_choice;
mod page;
mod postcard;

pub use best_times::BestTimes;
pub use controls_choice::ControlsChoice;
pub use ending::Ending;
pub use level_choice::LevelChoice;
