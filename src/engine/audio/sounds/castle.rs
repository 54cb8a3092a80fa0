//! The keep itself: its bell, gates and traps, and what is found in it.

use super::{A5, A6, D3, D5, D6, D7};
use crate::engine::audio::synth::cry::{AH, EE, EH, OO, yelp};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::{bonsho, steel};
use crate::engine::audio::synth::noise::{band, creak, slap, sparks};
use crate::engine::audio::synth::strings::damped_koto;
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

pub fn pickup() -> Wave {
    pon(A5, D6, 0.014).with_at(0.04, &steel(A6, 0.02), 0.8).with_at(0.08, &steel(D7, 0.045), 0.9)
}

/// The giant's skull, and then the bronze.
pub fn bell() -> Wave {
    bonsho(D3 / 2.0).with(&taiko(98.0, 0.06, 1.0), 0.5).with(&wood(330.0, 0.03), 0.4).driven(1.5)
}

/// The gas catches, and a jet of flame roars upwards.
pub fn flare() -> Wave {
    let jet = band(0.52, 0.8, |time| {
        let flutter = 1.0 + 0.3 * libm::sinf(170.0 * time) + 0.2 * libm::sinf(107.0 * time);
        (400.0 + 1200.0 * swell(time, 0.2, 0.7), flutter * swell(time, 0.06, 0.52))
    });
    jet.with(&pon(170.0, 380.0, 0.035), 0.5).driven(2.0).with_at(0.08, &sparks(0.42, 14), 0.25)
}

/// "Ya-hoo!", over a flick of the koto, which tells it from the cry of an oni.
pub fn cheer() -> Wave {
    yelp(D5 * 0.75, 0.14, [EE, AH, AH])
        .with_at(0.16, &yelp(D5, 0.32, [OO, EH, EE]), 1.0)
        .with(&damped_koto(D5, 0.2), 0.5)
        .with_at(0.08, &damped_koto(A5, 0.2), 0.5)
        .with_at(0.16, &damped_koto(D6, 0.35), 0.6)
        .with_at(0.24, &steel(A6, 0.08), 0.4)
        .in_room(0.2)
}

/// The bar is lifted, the hinges groan, and the gate meets the wall.
pub fn door() -> Wave {
    let drag = band(0.62, 1.0, |time| (380.0, swell(time, 0.3, 0.62)));
    wood(410.0, 0.02)
        .with(&slap(1200.0, 0.01), 0.7)
        .with_at(0.07, &creak(0.6, 430.0, |time| 32.0 + 75.0 * swell(time, 0.4, 0.8)), 1.2)
        .with_at(0.07, &drag, 0.35)
        .with_at(0.66, &taiko(98.0, 0.055, 0.8), 0.9)
        .with_at(0.66, &wood(330.0, 0.03), 0.9)
        .driven(1.6)
        .in_room(0.2)
}

/// A slide whistle that fades with the depth, and a small bump at the bottom.
pub fn plunge() -> Wave {
    let (mut whistle, mut wobble) = (Sine::default(), Sine::default());
    let slide = Wave::from_fn(0.62, |time| {
        let pitch = 1900.0 * fall(time * (0.5 + time), 0.5) * (1.0 + 0.04 * time * wobble.next(11.0));
        whistle.next(pitch) * swell(time, 0.03, 0.62).sqrt()
    });
    slide.driven(0.8).with_at(0.64, &pon(520.0, 300.0, 0.018).with(&slap(600.0, 0.01), 0.6), 0.6)
}
