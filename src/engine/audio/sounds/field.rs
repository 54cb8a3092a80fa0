//! Feet, bodies and voices.

use crate::engine::audio::synth::cry::{AH, EE, EH, OH, OO, Vowel, yelp};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::kane;
use crate::engine::audio::synth::noise::{band, slap, sparks};
use crate::engine::audio::synth::{Wave, swell};

/// Each oni's start, pitch, length and vowels. They start late, to leave the cut its attack.
const PACK: [(f32, f32, f32, [Vowel; 3]); 7] = [
    (0.04, 370.0, 0.3, [EE, AH, OH]),
    (0.08, 235.0, 0.34, [OO, EH, AH]),
    (0.13, 540.0, 0.27, [EH, EE, EE]),
    (0.06, 160.0, 0.44, [OO, OH, OO]),
    (0.18, 450.0, 0.38, [OO, AH, AH]),
    (0.24, 690.0, 0.3, [EE, AH, EE]),
    (0.3, 305.0, 0.36, [AH, EH, OO]),
];

fn cries(count: usize) -> Wave {
    let join = |chorus: Wave, &(start, pitch, seconds, vowels): &(f32, f32, f32, [Vowel; 3])| {
        // The later an oni cries, the further it has flown.
        chorus.with_at(start, &yelp(pitch, seconds, vowels), 1.0 - 1.6 * start)
    };
    PACK[..count].iter().fold(Wave::silence(0.5 + 0.05 * count as f32), join).in_room(0.2)
}

pub fn cry_one() -> Wave {
    cries(1)
}

pub fn cry_few() -> Wave {
    cries(3)
}

pub fn cry_many() -> Wave {
    cries(PACK.len())
}

/// A straw sandal on packed earth.
pub fn footfall() -> Wave {
    slap(650.0, 0.011).with(&pon(260.0, 150.0, 0.012), 0.4).with_at(0.012, &slap(2600.0, 0.012), 0.25)
}

/// A bonk, and a clatter that is out of tune on purpose.
pub fn collision() -> Wave {
    taiko(92.0, 0.07, 0.9)
        .with(&pon(700.0, 310.0, 0.08), 1.0)
        .with(&slap(1000.0, 0.04), 0.8)
        .with_at(0.01, &kane(622.0), 0.5)
        .with_at(0.12, &wood(740.0, 0.014), 0.35)
        .with_at(0.2, &wood(555.0, 0.014), 0.25)
        .driven(1.2)
        .in_room(0.15)
}

pub fn thud() -> Wave {
    pon(330.0, 120.0, 0.028).with(&slap(520.0, 0.018), 1.1).driven(1.6)
}

pub fn skid() -> Wave {
    let scrape = band(0.55, 2.2, |time| {
        let judder = 1.0 + 0.45 * libm::sinf(230.0 * time * (1.0 - 0.5 * time));
        (1900.0 - 2200.0 * time, judder * swell(time, 0.03, 0.55))
    });
    scrape.with(&sparks(0.45, 30), 0.25)
}
