//! What every mode's rules offer, and the parts that their bots and limits are made of.

pub mod bot;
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

pub use tally::{Finish, Outcome, Rank, Tally};

/// No touch is backdated by more.
pub const LONGEST_GRACE: Seconds = Seconds(0.25);

/// A pure state machine: the same setup and commands give the same events, bit for bit, on every platform.
pub trait Rules: Sized + 'static {
    /// The mode's name on the command line and in stored files.
    const NAME: &'static str;
    /// Rises when a fix makes old commands play out differently. Retuning the figures does not count.
    const VERSION: u32;
    /// The built-in figures, as JSON.
    const TUNING: &'static str;

    type Tuning: DeserializeOwned;
    type Command: Copy + Serialize + DeserializeOwned;
    type Event: Event;

    /// Refuses a setup that cannot be played, with the reason. Figures can come from a replay, so none is trusted.
    fn new(tuning: Self::Tuning, rule_set: &str, seed: Seed) -> Result<Self, SetupError>;

    /// Runs one tick. A game that has its outcome may go on being stepped, for the picture, but scores no more.
    fn step(&mut self, commands: &[Issued<Self::Command>], events: &mut Vec<Self::Event>);

    /// From now on the player's screen is this late, so a verdict must wait that much longer for a touch.
    fn allow_for_delay(&mut self, _: Seconds) {}

    /// The last tick that was run.
    fn now(&self) -> Tick;

    fn outcome(&self) -> Option<Outcome>;

    /// Ends the game where it stands.
    fn stop(&mut self);

    fn tally(&self) -> Tally;

    /// The names of the things that the player has now come across, for a mode that keeps a book of them.
    fn met(&self) -> Vec<&'static str> {
        Vec::new()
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
    /// Other events only prompt the picture and sound: they are neither printed nor hashed.
    fn is_gameplay(&self) -> bool;

    /// A game that can be resumed is stored when one of these happens.
    fn is_milestone(&self) -> bool {
        false
    }

    fn digest(&self, digest: &mut Digest);
}
