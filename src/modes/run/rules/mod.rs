//! Oni Run: the samurai runs by himself, and one tap cuts a whole pack of oni. `../README.md` describes the rules.

mod bots;
mod burst;
mod director;
mod event;
mod game;
mod limits;
mod pack;
mod runner;
mod saucers;
mod score;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;

pub use bots::bot;
pub use event::{Command, Cut, RunEvent};
pub use game::OniRun;
pub use pack::Pattern;
pub use pack::{MOST_ONI, Pack};
pub use runner::Gait;
pub use saucers::is_raider;
pub use score::Grade;
pub use sword::Side;
