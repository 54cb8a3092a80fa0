//! The saucers are crockery, and sing like a wet finger on a bowl.

use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{slap, sparks};
use crate::engine::audio::synth::pitch::{D5, D6};
use crate::engine::audio::synth::{Sine, Wave, swell};

/// A pure tone that trembles `tremble` times a second about `pitch(time)`.
pub fn singing(seconds: f32, tremble: f32, pitch: impl Fn(f32) -> f32) -> Wave {
    let (mut voice, mut vibrato) = (Sine::default(), Sine::default());
    Wave::from_fn(seconds, |time| {
        voice.next(pitch(time) * (1.0 + 0.06 * vibrato.next(tremble))) * swell(time, 0.08, seconds)
    })
    .overdriven(0.9)
}

pub fn warble() -> Wave {
    singing(0.5, 11.0, |time| D5 * (1.0 + 0.5 * swell(time, 0.3, 1.2)))
}

/// The start and pitch of each shard. The shards share no scale, or they would sound like a bell.
const SHARDS: [(f32, f32); 6] =
    [(0.0, 2130.0), (0.022, 3370.0), (0.058, 2710.0), (0.105, 4190.0), (0.17, 3020.0), (0.25, 4830.0)];

pub fn shatter() -> Wave {
    let crack = taiko(130.0, 0.05, 1.0)
        .with(&slap(2600.0, 0.022), 1.2)
        .with(&hand_drum(880.0, 420.0, 0.02), 0.6)
        .overdriven(1.3);
    let ring = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &wood(pitch, 0.022), 0.5 - 1.3 * start);
    SHARDS.into_iter().fold(crack, ring).with_at(0.05, &sparks(0.36, 16), 0.2).with_reverb(0.16)
}

pub fn chime() -> Wave {
    steel(D6, 0.12)
}
