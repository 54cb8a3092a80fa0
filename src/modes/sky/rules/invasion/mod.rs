//! Invasion: a saucer bursts in a cone along its flight, and brings down what is in it. `../../invasion.md` describes
//! the rules.

mod bots;
mod chain;
mod event;
mod field;
mod game;
mod kinds;
mod lantern;
mod limits;
mod raider;
mod ship;
mod sky;
#[cfg(test)]
mod tests;
pub(super) mod tuning;
mod waves;

pub use bots::bot;
pub use chain::{Chains, Wedge};
pub use event::{InvasionEvent, ShipNews};
pub use field::Field;
pub use game::{Choice, Invasion};
pub use kinds::{Kind, MountKind, Power};
pub use lantern::Lantern;
pub use raider::Raider;
pub use ship::{Mount, Ship};
