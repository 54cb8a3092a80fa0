//! The `Rules` trait that every mode implements, and the shared parts of its bots and its tuning checks.

pub mod bot;
pub mod either;
mod error;
pub mod kinds;
pub mod limit;
mod tally;
#[cfg(test)]
pub mod test_game;

pub use bot::{Bot, NewBot, Skill};
pub use error::SetupError;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sim::{Digest, Seconds, Seed, Tick, Ticks};

pub use tally::{Outcome, Rank, Tally};

/// The most that a late touch can be backdated.
pub const LONGEST_GRACE: Seconds = Seconds(0.25);

/// A pure state machine: the same setup and commands give the same events, bit for bit, on every platform.
pub trait Rules: Sized + 'static {
    /// The mode's name on the command line and in stored files.
    const NAME: &'static str;
    /// The version rises when a fix makes old commands play out differently. A change of tuning does not raise it.
    const VERSION: u32;
    /// The built-in tuning, as JSON.
    const TUNING: &'static str;

    type Tuning: DeserializeOwned;
    type Command: Copy + Send + Serialize + DeserializeOwned;
    type Event: Event;

    /// Starts a game, or says why it cannot be played. The tuning may come from an edited replay, so this must check
    /// it.
    fn new(tuning: Self::Tuning, rule_set: &str, seed: Seed) -> Result<Self, SetupError>;

    /// Runs one tick. A game that has ended may still be stepped to keep the picture moving, but it scores no more.
    fn step(&mut self, commands: &[Issued<Self::Command>], events: &mut Vec<Self::Event>);

    /// Tells the rules how late the player's screen is, so that they wait that much longer for a late touch.
    fn allow_for_delay(&mut self, _: Seconds) {}

    /// The last tick that was run.
    fn now(&self) -> Tick;

    fn outcome(&self) -> Option<Outcome>;

    /// Ends the game at once, with the outcome `Stopped` unless it has one already.
    fn stop(&mut self);

    fn tally(&self) -> Tally;

    /// The tally's score. A race for points shows it in every frame, so those rules give it without allocating a tally.
    fn points(&self) -> u32 {
        self.tally().score
    }
}

/// A command, and how long before the current tick the finger that gave it landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Issued<C> {
    pub command: C,
    pub age: Ticks,
}

/// Something that happened in a tick. It serialises as a line of `onikiri simulate`.
pub trait Event: Serialize {
    /// Only gameplay events are printed and hashed. The others are cues for the picture and the sound.
    fn is_gameplay(&self) -> bool;

    /// A game that can be resumed is saved whenever a milestone event happens.
    fn is_milestone(&self) -> bool {
        false
    }

    fn digest(&self, digest: &mut Digest);
}
