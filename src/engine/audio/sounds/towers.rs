//! The towers at work. Many sound at once, so each is short and dry, and keeps to its own band of pitch.

use super::{A5, A6, D3, D6};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::noise::{band, slap, sparks, whoosh};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

/// Low air that flutters like a flame.
pub fn fireball() -> Wave {
    band(0.24, 1.5, |time| (520.0 + 3600.0 * time, swell(time, 0.06, 0.24) * (1.0 + 0.35 * libm::sinf(210.0 * time))))
}

/// A puff, and a rush of flame that darkens as it dies.
pub fn blast() -> Wave {
    band(0.34, 0.9, |time| (420.0 + 1300.0 * fall(time, 0.06), swell(time, 0.005, 0.34) * fall(time, 0.16)))
        .with(&pon(340.0, 130.0, 0.035), 0.5)
        .driven(2.0)
        .with_at(0.06, &sparks(0.26, 7), 0.1)
}

/// A phone cannot play the low drum, so the knock and ring of the barrel speak for it.
pub fn boom() -> Wave {
    taiko(D3 / 2.0, 0.085, 0.8)
        .with(&pon(3.0 * D3, 2.0 * D3, 0.07), 1.1)
        .ring(3.0 * D3, 0.6, 0.08)
        .ring(4.23 * D3, -0.45, 0.06)
        .driven(2.0)
        .in_room(0.25)
}

/// Three tones that flicker out of step. It has no attack, so that one ray runs into the next.
pub fn ray() -> Wave {
    let glimmer = |pitch: f32, rate: f32| {
        let (mut tone, mut flicker) = (Sine::default(), Sine::default());
        Wave::from_fn(0.26, |time| {
            tone.next(pitch * (1.0 - 0.06 * fall(time, 0.03)))
                * (1.0 + 0.6 * flicker.next(rate))
                * swell(time, 0.05, 0.26)
        })
    };
    glimmer(A5, 13.0)
        .with(&glimmer(D6, 17.0), 0.8)
        .with(&glimmer(A6, 23.0), 0.4)
        .with(&whoosh(0.2, 0.05, 2400.0, 3600.0), 0.3)
}

/// An iron plate, damped by the body inside it. Its modes share no scale, or it would sound like a reward.
pub fn clang() -> Wave {
    Wave::silence(0.14)
        .ring(830.0, 0.8, 0.03)
        .ring(1310.0, -1.0, 0.04)
        .ring(1395.0, 0.6, 0.035)
        .ring(2170.0, -0.6, 0.025)
        .ring(3340.0, 0.35, 0.014)
        .with(&slap(2200.0, 0.003), 1.2)
        .tidied()
}

/// A mallet lands, and a plank splits.
pub fn smash() -> Wave {
    taiko(150.0, 0.04, 0.9)
        .with(&wood(340.0, 0.028), 1.0)
        .with(&slap(1100.0, 0.022), 1.0)
        .with_at(0.035, &wood(1270.0, 0.006), 0.4)
        .with_at(0.07, &wood(910.0, 0.008), 0.25)
        .driven(1.7)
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
        .driven(1.5)
}
