//! The screens of the Journey and the Daily.

mod bests;
mod calendar;
mod paper;
mod practice;
mod scroll;
mod stars;
mod story;

pub use bests::StageBests;
pub use calendar::Calendar;
pub use practice::PracticeMenu;
pub use scroll::Scroll;
pub use story::{Chapter, Story};
