//! The Journey's screens.

mod bests;
mod paper;
mod practice;
mod scroll;
mod stars;
mod story;

pub use bests::StageBests;
pub use practice::PracticeMenu;
pub use scroll::Scroll;
pub use story::{Chapter, Story};
