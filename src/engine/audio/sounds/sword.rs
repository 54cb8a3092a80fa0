//! What a tap sounds like. Each grade of cut has a bigger drum and a higher, longer ring than the last.

use super::{A5, A6, D3, D6, D7};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{slap, sparks, whoosh};
use crate::engine::audio::synth::{Sine, Wave, swell};

pub fn swing() -> Wave {
    whoosh(0.15, 0.02, 3800.0, 800.0).with(&whoosh(0.08, 0.01, 7000.0, 4000.0), 0.3)
}

/// Empty air, and a slide whistle that droops.
pub fn whiff() -> Wave {
    let (mut whistle, mut wobble) = (Sine::default(), Sine::default());
    let droop = Wave::from_fn(0.34, |time| {
        whistle.next((1050.0 - 1900.0 * time) * (1.0 + 0.2 * time * wobble.next(17.0))) * swell(time, 0.04, 0.34)
    });
    whoosh(0.24, 0.04, 1600.0, 400.0).with_at(0.04, &droop.driven(1.2), 0.55).in_room(0.12)
}

pub fn locked() -> Wave {
    wood(410.0, 0.009).with(&slap(800.0, 0.005), 0.5)
}

pub fn ready() -> Wave {
    steel(A6, 0.012).with_at(0.035, &steel(2.0 * A6, 0.06), 0.9)
}

/// The blade going through.
fn slice(seconds: f32) -> Wave {
    whoosh(seconds, 0.002, 6500.0, 1800.0)
}

pub fn cut_okay() -> Wave {
    pon(620.0, 330.0, 0.035)
        .with(&slap(1200.0, 0.016), 1.1)
        .with(&slice(0.07), 0.5)
        .with(&steel(A5, 0.03), 0.35)
        .driven(1.2)
        .in_room(0.12)
}

pub fn cut_good() -> Wave {
    taiko(110.0, 0.085, 0.9).with(&slice(0.11), 0.6).with(&steel(A6, 0.11), 0.85).driven(1.0).in_room(0.18)
}

pub fn cut_great() -> Wave {
    taiko(D3 / 2.0, 0.15, 1.0)
        .with(&taiko(D3, 0.07, 1.0), 0.3)
        .with(&slice(0.16), 0.7)
        .with(&steel(D7, 0.25), 1.3)
        .with(&steel(D6, 0.18), 0.7)
        .driven(1.1)
        .with_at(0.11, &sparks(0.6, 26), 0.24)
        .in_room(0.22)
}
