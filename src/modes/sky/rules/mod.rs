//! Sky Hunt: saucers arc over the sea, and a tap shoots one down. `../README.md` describes the rules.

mod any;
mod bots;
mod event;
mod fairness;
mod game;
pub mod invasion;
mod launcher;
mod limits;
mod score;
#[cfg(test)]
mod tests;
mod tuning;

pub use any::{AnyHunt, INVASION, any_bot};
pub use event::SkyEvent;
pub use game::SkyHunt;
pub use launcher::{HALF_FIELD, TRIALS};
pub use score::Score;
