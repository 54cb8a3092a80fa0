//! The hero's footwork and special moves. They are mostly air, which leaves the blows that follow their weight.

use std::f32::consts::PI;

use super::{A5, A6, D6, D7};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::{steel, suzu};
use crate::engine::audio::synth::noise::{band, slap, sparks};
use crate::engine::audio::synth::{Wave, fall, swell};

/// A sleeve that flaps. It is lower than a swing, and rises where a swing falls.
pub fn dodge() -> Wave {
    band(0.2, 1.0, |time| (700.0 + 6500.0 * time, swell(time, 0.04, 0.2) * (1.0 + 0.5 * libm::sinf(280.0 * time))))
}

/// The blade comes round three times, each higher than the last.
pub fn whirl() -> Wave {
    const TURN: f32 = 0.14;
    let air = band(3.0 * TURN, 2.2, |time| {
        // The blade is nearest early in each turn, so that the sound answers the finger at once.
        let nearness = libm::sinf(PI * (time / TURN).fract().sqrt()).powi(2);
        ((650.0 + 1400.0 * time) * (1.0 + 1.4 * nearness), nearness)
    });
    air.driven(1.6).with_at(2.0 * TURN, &steel(A6, 0.05), 0.3)
}

/// A crack, a buzzing streak, and the thunder that catches up with it.
pub fn flash() -> Wave {
    let streak = band(0.2, 2.5, |time| {
        (1400.0 + 6000.0 * fall(time, 0.06), swell(time, 0.004, 0.2) * (1.0 + libm::sinf(690.0 * time)))
    });
    let thunder = band(0.42, 0.9, |time| {
        (380.0 + 700.0 * fall(time, 0.1), swell(time, 0.02, 0.42) * (1.0 + 0.5 * libm::sinf(120.0 * time)))
    });
    slap(4200.0, 0.008)
        .with(&streak, 1.2)
        .with(&pon(2.0 * D7, A5, 0.025), 0.5)
        .with_at(0.03, &steel(D7, 0.09), 0.4)
        .with_at(0.07, &thunder, 0.9)
        .with_at(0.07, &taiko(98.0, 0.05, 0.9), 0.5)
        .driven(2.0)
        .with_at(0.08, &sparks(0.3, 16), 0.25)
}

/// Three strings are loosed, and the arrows whistle down. Their landings are the game's to play.
pub fn volley() -> Wave {
    const ARROWS: [(f32, f32); 6] =
        [(0.05, 3900.0), (0.12, 3100.0), (0.17, 4600.0), (0.25, 2700.0), (0.31, 3600.0), (0.39, 3000.0)];
    let string = |pitch: f32| pon(1.5 * pitch, pitch, 0.03).driven(2.5).with(&wood(900.0, 0.006), 0.6);
    let fly = |wave: Wave, (start, pitch): (f32, f32)| {
        let whistle = band(0.22, 9.0, |time| (pitch * (1.0 - 2.2 * time), swell(time, 0.13, 0.22)));
        wave.with_at(start, &whistle, 1.0 - 0.8 * start)
    };
    let bows = string(330.0).with_at(0.035, &string(390.0), 0.8).with_at(0.08, &string(350.0), 0.7);
    ARROWS.into_iter().fold(bows, fly)
}

/// Paper is pulled taut with a snap, and the bells on it shake.
pub fn snare() -> Wave {
    slap(2800.0, 0.005)
        .with_at(0.028, &slap(1900.0, 0.012), 1.5)
        .with_at(0.028, &pon(A5, D6, 0.025), 0.6)
        .driven(2.0)
        .with_at(0.05, &suzu(2.0 * A6, 0.36), 0.7)
        .in_room(0.2)
}
