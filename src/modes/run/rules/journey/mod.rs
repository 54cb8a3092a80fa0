//! The Journey: composed stages that are played to music. `../../journey.md` describes the rules.

mod bots;
mod chart;
mod course;
mod event;
mod foe;
mod game;
mod score;
mod setup;
mod steadiness;
mod tempo;
#[cfg(test)]
mod tests;
pub(super) mod tuning;

pub use bots::TimingBot;
pub use chart::{Chart, InstrumentName, RoadName, TuneName, Weather};
pub use course::{ChartError, Course, Note, Placed};
pub use event::{JourneyEvent, Stroke};
pub use foe::Foe;
pub use game::{Answer, Journey};
pub use setup::{Daily, Purpose, Setup, Twist};
pub use tempo::{PULSES_PER_BAR, PULSES_PER_BEAT};
