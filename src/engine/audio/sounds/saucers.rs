//! The saucers are crockery, and sing like a wet finger on a bowl.

use super::{A3, A5, D5, D6};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{band, slap, sparks, whoosh};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

/// When each shard rings, and at what pitch. They share no scale, or they would sound like a bell.
const SHARDS: [(f32, f32); 6] =
    [(0.0, 2130.0), (0.022, 3370.0), (0.058, 2710.0), (0.105, 4190.0), (0.17, 3020.0), (0.25, 4830.0)];

/// The string slaps the bow, and the arrow hisses away.
pub fn twang() -> Wave {
    pon(2.2 * A3, 1.5 * A3, 0.035)
        .driven(2.5)
        .with(&wood(900.0, 0.006), 0.7)
        .with(&whoosh(0.13, 0.015, 2400.0, 6000.0), 0.5)
}

pub fn warble() -> Wave {
    singing(0.5, 11.0, |time| D5 * (1.0 + 0.5 * swell(time, 0.3, 1.2)))
}

pub fn beam() -> Wave {
    singing(0.42, 26.0, |time| D5 / 2.0 + 2.0 * A5 * fall(time, 0.16)).with(&sparks(0.35, 18), 0.3).in_room(0.2)
}

pub fn shatter() -> Wave {
    let crack = taiko(130.0, 0.05, 1.0).with(&slap(2600.0, 0.022), 1.2).with(&pon(880.0, 420.0, 0.02), 0.6).driven(1.3);
    let ring = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &wood(pitch, 0.022), 0.5 - 1.3 * start);
    SHARDS.into_iter().fold(crack, ring).with_at(0.05, &sparks(0.36, 16), 0.2).in_room(0.16)
}

pub fn chime() -> Wave {
    steel(D6, 0.12)
}

/// A plop, and the spray that falls back.
pub fn splash() -> Wave {
    let spray = band(0.45, 0.9, |time| (2600.0 - 3000.0 * time, swell(time, 0.03, 0.45) * fall(time, 0.2)));
    spray.with(&pon(240.0, 620.0, 0.035), 0.8).with_at(0.16, &pon(700.0, 1300.0, 0.012), 0.25)
}

/// A pure tone that trembles `tremble` times a second about `pitch(time)`.
fn singing(seconds: f32, tremble: f32, pitch: impl Fn(f32) -> f32) -> Wave {
    let (mut voice, mut vibrato) = (Sine::default(), Sine::default());
    Wave::from_fn(seconds, |time| {
        voice.next(pitch(time) * (1.0 + 0.06 * vibrato.next(tremble))) * swell(time, 0.08, seconds)
    })
    .driven(0.9)
}
