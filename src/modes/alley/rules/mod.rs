//! Bone Alley: a courier runs through a town that skeletons have taken. `../README.md` describes the rules.

mod boat;
mod body;
mod bots;
mod courier;
mod course;
mod event;
mod finish;
mod floors;
mod game;
mod input;
mod kinds;
mod level;
mod limits;
mod parser;
mod place;
mod ride;
mod skeleton;
#[cfg(test)]
pub mod tests;
mod town;
mod tuning;

pub use bots::bot;
#[cfg(test)]
pub use bots::perfect_with_one_thumb;
pub use courier::Courier;
pub use course::Course;
pub use event::{AlleyEvent, DeathCause, Feedback};
pub use finish::Finish;
pub use floors::Collapse;
pub use game::BoneAlley;
pub use input::{AutoRun, Command};
pub use kinds::SkeletonKind;
pub use kinds::State;
pub use level::{BUILT_IN, Hint, Level, Quarter};
pub use place::Place;
pub use place::Side;
pub use ride::{REACH, Swing};
pub use skeleton::Skeleton;
pub use town::{Cell, Tile, Town};
pub use tuning::Setup;
