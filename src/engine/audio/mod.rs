//! Synthesises sounds at start-up and mixes them as the game sends cues. `docs/sound.md` is the manual.

mod bank;
mod clip;
pub mod conductor;
mod cue;
#[cfg(not(web))]
pub mod device;
mod macros;
mod mix;
mod music;
mod recipe;
mod recorder;
mod route;
#[cfg(not(web))]
mod speaker;
pub mod synth;
#[cfg(test)]
pub mod testing;
pub mod throttle;
mod volumes;

pub use cue::{Cue, Effect};
pub(crate) use macros::sounds;
pub use music::sequencer::{Note, Step, note_at};
pub use music::{BandPart, Instrument, Tune};
pub use recipe::{Priority, Recipe, Sound, SoundSet};
pub use recorder::Recorder;
pub use route::{SoundRoute, SoundTiming};
#[cfg(not(web))]
pub use speaker::Speaker;
pub use volumes::Volumes;

/// The rate of the synthesised clips and of a [`Recorder`]. A [`Speaker`] runs at its device's rate.
pub const SAMPLE_RATE: u32 = 48_000;
