//! Bone Alley: a courier runs through a town that skeletons have taken.

mod boat;
mod body;
mod bots;
mod courier;
mod course;
mod event;
mod game;
mod hands;
mod level;
mod limits;
mod skeleton;
mod survey;
#[cfg(test)]
pub mod tests;
mod town;
mod tuning;

pub use body::{Place, Side};
pub use bots::bot;
pub use courier::Courier;
pub use course::Course;
pub use event::{AlleyEvent, Feedback, Mishap};
pub use game::BoneAlley;
pub use hands::Command;
pub use level::{BUILT_IN, Hint, Level, Quarter};
pub use skeleton::{Skeleton, SkeletonKind, State};
pub use town::{Tile, Town};
