//! The yokai of the night parade, and the signals that open and close a round of it.

use super::{A3, A5, A6, C5, D3, D5, D6};
use crate::engine::audio::synth::cry::{AH, EE, EH, OH, OO, yelp};
use crate::engine::audio::synth::drums::{pon, taiko};
use crate::engine::audio::synth::metal::{cracked_bell, steel};
use crate::engine::audio::synth::noise::{band, sparks, whoosh};
use crate::engine::audio::synth::strings::{damped_koto, shamisen};
use crate::engine::audio::synth::{Wave, conch, swell};

/// A squeak, and paper that flares up.
pub fn burn() -> Wave {
    yelp(A5, 0.12, [OO, EH, EE]).with_at(0.04, &whoosh(0.23, 0.08, 900.0, 2800.0), 0.7).with_at(
        0.08,
        &sparks(0.18, 6),
        0.25,
    )
}

/// Three gulps, each higher as the gourd empties.
pub fn heal() -> Wave {
    pon(300.0, 520.0, 0.02)
        .with_at(0.075, &pon(340.0, 600.0, 0.02), 0.9)
        .with_at(0.15, &pon(390.0, 700.0, 0.02), 0.8)
        .with_at(0.21, &steel(A6, 0.055), 0.7)
}

/// Two throats that grind against each other. The rasp is high enough to survive being played lower for a boss.
pub fn roar() -> Wave {
    let rasp = band(0.6, 1.2, |time| {
        (1700.0 - 1200.0 * time, swell(time, 0.12, 0.6) * (1.0 + 0.7 * libm::sinf(200.0 * time)))
    });
    yelp(135.0, 0.6, [OH, AH, OH]).with(&yelp(98.0, 0.56, [OO, AH, AH]), 0.8).with(&rasp, 0.6).driven(1.8)
}

/// A tritone from the music's D, so that it cannot be taken for part of the tune.
pub fn leak() -> Wave {
    cracked_bell(415.3)
}

pub fn conch() -> Wave {
    Wave::silence(1.2).with(&conch::conch(2.0 * D3, 2.0 * A3, 1.1), 1.0).in_room(0.3)
}

/// A bugle call on one note and a chord, shorter and plainer than a new best.
pub fn cleared() -> Wave {
    const TOP: f32 = 0.42;
    let call = shamisen(2.0 * A3).cut_to(0.16);
    Wave::silence(0.0)
        .with(&call, 0.7)
        .with_at(0.13, &call, 0.5)
        .with_at(0.2, &call, 0.6)
        .with_at(0.3, &damped_koto(C5, 0.18), 0.8)
        .with_at(TOP, &damped_koto(D5, 0.6), 0.9)
        .with_at(TOP, &damped_koto(A5, 0.6), 0.5)
        .with_at(TOP, &taiko(D3, 0.07, 0.7), 0.5)
        .with_at(TOP, &steel(D6, 0.13), 0.5)
        .driven(1.1)
        .in_room(0.25)
}
