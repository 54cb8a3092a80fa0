//! Oni Run: the samurai runs by himself, and one tap cuts a whole pack of oni. `../README.md` describes the rules.

mod any;
mod bots;
mod burst;
mod director;
mod event;
mod game;
pub mod journey;
mod limits;
mod pack;
mod runner;
mod saucers;
mod score;
mod side;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;

pub use any::{AnyRun, DAILY, JOURNEY, MARATHON, STAGED, any_bot};
#[cfg(test)]
pub use bots::bot;
pub use burst::MOST_ONI;
pub use event::{Command, RunEvent};
pub use game::{OniRun, PACK_CAPACITY};
pub use pack::{Pack, Pattern};
pub use runner::Gait;
pub use saucers::is_raider;
pub use score::Grade;
pub use side::Side;
