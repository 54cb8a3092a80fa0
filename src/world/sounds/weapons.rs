//! Swords, bows, fire and what they hit.

use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{band, slap, sparks, whoosh};
use crate::engine::audio::synth::pitch::{A3, A6, D3};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

pub fn swing() -> Wave {
    whoosh(0.15, 0.02, 3800.0, 800.0).with(&whoosh(0.08, 0.01, 7000.0, 4000.0), 0.3)
}

/// Empty air, and a slide whistle that droops.
pub fn whiff() -> Wave {
    let (mut whistle, mut wobble) = (Sine::default(), Sine::default());
    let droop = Wave::from_fn(0.34, |time| {
        whistle.next((1050.0 - 1900.0 * time) * (1.0 + 0.2 * time * wobble.next(17.0))) * swell(time, 0.04, 0.34)
    });
    whoosh(0.24, 0.04, 1600.0, 400.0).with_at(0.04, &droop.overdriven(1.2), 0.55).with_reverb(0.12)
}

/// The hiss of a blade that goes through its target.
pub fn slice(seconds: f32) -> Wave {
    whoosh(seconds, 0.002, 6500.0, 1800.0)
}

pub fn cut_good() -> Wave {
    taiko(110.0, 0.085, 0.9).with(&slice(0.11), 0.6).with(&steel(A6, 0.11), 0.85).overdriven(1.0).with_reverb(0.18)
}

/// The string slaps the bow, and the arrow hisses away.
pub fn twang() -> Wave {
    hand_drum(2.2 * A3, 1.5 * A3, 0.035)
        .overdriven(2.5)
        .with(&wood(900.0, 0.006), 0.7)
        .with(&whoosh(0.13, 0.015, 2400.0, 6000.0), 0.5)
}

/// Low air that flutters like a flame.
pub fn fireball() -> Wave {
    band(0.24, 1.5, |time| (520.0 + 3600.0 * time, swell(time, 0.06, 0.24) * (1.0 + 0.35 * libm::sinf(210.0 * time))))
}

/// A puff, and a rush of flame that darkens as it dies.
pub fn blast() -> Wave {
    band(0.34, 0.9, |time| (420.0 + 1300.0 * fall(time, 0.06), swell(time, 0.005, 0.34) * fall(time, 0.16)))
        .with(&hand_drum(340.0, 130.0, 0.035), 0.5)
        .overdriven(2.0)
        .with_at(0.06, &sparks(0.26, 7), 0.1)
}

/// A phone cannot play the low drum, so the knock and ring of the barrel carry the sound.
pub fn boom() -> Wave {
    taiko(D3 / 2.0, 0.085, 0.8)
        .with(&hand_drum(3.0 * D3, 2.0 * D3, 0.07), 1.1)
        .ring(3.0 * D3, 0.6, 0.08)
        .ring(4.23 * D3, -0.45, 0.06)
        .overdriven(2.0)
        .with_reverb(0.25)
}

/// An iron plate, damped by the body inside it. Its partials share no scale, or it would sound like a reward.
pub fn clang() -> Wave {
    Wave::silence(0.14)
        .ring(830.0, 0.8, 0.03)
        .ring(1310.0, -1.0, 0.04)
        .ring(1395.0, 0.6, 0.035)
        .ring(2170.0, -0.6, 0.025)
        .ring(3340.0, 0.35, 0.014)
        .with(&slap(2200.0, 0.003), 1.2)
        .normalised()
}

/// A crack, a slide of rubble, and the beams that tumble after it.
pub fn collapse() -> Wave {
    const BEAMS: [(f32, f32); 7] =
        [(0.0, 820.0), (0.06, 610.0), (0.11, 730.0), (0.19, 450.0), (0.3, 540.0), (0.38, 370.0), (0.47, 430.0)];
    let rubble = band(0.6, 0.8, |time| (950.0 - 1000.0 * time, swell(time, 0.1, 0.6)));
    let tumble = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &wood(pitch, 0.017), 0.9 - 1.2 * start);
    BEAMS
        .into_iter()
        .fold(rubble, tumble)
        .with(&slap(1800.0, 0.014), 1.0)
        .with_at(0.19, &taiko(98.0, 0.07, 0.8), 0.8)
        .overdriven(1.5)
}
