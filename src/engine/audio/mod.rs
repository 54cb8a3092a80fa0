//! Cues in, sound out. Everything heard is synthesised at start-up, and `docs/sound.md` is the manual.

mod bank;
pub mod conductor;
mod cue;
#[cfg(not(web))]
mod device;
mod mix;
mod music;
mod recorder;
mod sounds;
#[cfg(not(web))]
mod speaker;
mod synth;
pub mod throttle;
mod volumes;

pub use cue::{Cue, Effect, Sound, Step, Tune};
pub use recorder::Recorder;
#[cfg(not(web))]
pub use speaker::Speaker;
pub use volumes::Volumes;

/// The rate of the synthesised clips and of a [`Recorder`]. A [`Speaker`] runs at its device's rate.
pub const SAMPLE_RATE: u32 = 48_000;
