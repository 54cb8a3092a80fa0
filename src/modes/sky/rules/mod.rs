//! Sky Hunt: saucers arc over the sea, and a tap shoots one down. `../README.md` describes the rules.

mod bots;
mod event;
mod fairness;
mod game;
mod launcher;
mod limits;
mod score;
#[cfg(test)]
mod tests;
mod tuning;

pub use bots::bot;
pub use event::SkyEvent;
pub use game::SkyHunt;
pub use launcher::{HALF_FIELD, TRIALS};
