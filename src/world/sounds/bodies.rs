//! Feet, bodies and voices.

use crate::engine::audio::synth::cry::{AH, EE, EH, OH, OO, Vowel, yelp};
use crate::engine::audio::synth::drums::{hand_drum, taiko};
use crate::engine::audio::synth::noise::{band, slap, sparks};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

/// Each oni's start, pitch, length and vowels. The cries start late, so that they do not mask the attack of the cut.
const PACK: [(f32, f32, f32, [Vowel; 3]); 7] = [
    (0.04, 370.0, 0.3, [EE, AH, OH]),
    (0.08, 235.0, 0.34, [OO, EH, AH]),
    (0.13, 540.0, 0.27, [EH, EE, EE]),
    (0.06, 160.0, 0.44, [OO, OH, OO]),
    (0.18, 450.0, 0.38, [OO, AH, AH]),
    (0.24, 690.0, 0.3, [EE, AH, EE]),
    (0.3, 305.0, 0.36, [AH, EH, OO]),
];

/// The cries of `count` oni, from one to seven.
pub fn cries(count: usize) -> Wave {
    let join = |chorus: Wave, &(start, pitch, seconds, vowels): &(f32, f32, f32, [Vowel; 3])| {
        // The later an oni cries, the further it has flown.
        chorus.with_at(start, &yelp(pitch, seconds, vowels), 1.0 - 1.6 * start)
    };
    PACK[..count].iter().fold(Wave::silence(0.5 + 0.05 * count as f32), join).with_reverb(0.2)
}

pub fn cry_one() -> Wave {
    cries(1)
}

/// Two throats that grind against each other. The rasp is high enough to survive being played lower for a boss.
pub fn roar() -> Wave {
    let rasp = band(0.6, 1.2, |time| {
        (1700.0 - 1200.0 * time, swell(time, 0.12, 0.6) * (1.0 + 0.7 * libm::sinf(200.0 * time)))
    });
    yelp(135.0, 0.6, [OH, AH, OH]).with(&yelp(98.0, 0.56, [OO, AH, AH]), 0.8).with(&rasp, 0.6).overdriven(1.8)
}

/// A thump, two notes that grind a semitone apart, and a grunt lower than any small oni's.
pub fn hurt() -> Wave {
    taiko(87.0, 0.06, 1.0)
        .with(&slap(1300.0, 0.025), 1.2)
        .with(&hand_drum(830.0, 415.0, 0.06), 0.7)
        .with(&hand_drum(880.0, 440.0, 0.06), 0.7)
        .overdriven(3.0)
        .with_at(0.045, &yelp(175.0, 0.26, [EH, AH, OO]), 1.0)
        .overdriven(1.2)
}

/// A straw sandal on packed earth.
pub fn footfall() -> Wave {
    slap(650.0, 0.011).with(&hand_drum(260.0, 150.0, 0.012), 0.4).with_at(0.012, &slap(2600.0, 0.012), 0.25)
}

pub fn thud() -> Wave {
    hand_drum(330.0, 120.0, 0.028).with(&slap(520.0, 0.018), 1.1).overdriven(1.6)
}

pub fn skid() -> Wave {
    let scrape = band(0.55, 2.2, |time| {
        let judder = 1.0 + 0.45 * libm::sinf(230.0 * time * (1.0 - 0.5 * time));
        (1900.0 - 2200.0 * time, judder * swell(time, 0.03, 0.55))
    });
    scrape.with(&sparks(0.45, 30), 0.25)
}

/// A plop, and the spray that falls back.
pub fn splash() -> Wave {
    let spray = band(0.45, 0.9, |time| (2600.0 - 3000.0 * time, swell(time, 0.03, 0.45) * fall(time, 0.2)));
    spray.with(&hand_drum(240.0, 620.0, 0.035), 0.8).with_at(0.16, &hand_drum(700.0, 1300.0, 0.012), 0.25)
}

/// A slide whistle that fades with the depth, and a small bump at the bottom.
pub fn plunge() -> Wave {
    let (mut whistle, mut wobble) = (Sine::default(), Sine::default());
    let slide = Wave::from_fn(0.62, |time| {
        let pitch = 1900.0 * fall(time * (0.5 + time), 0.5) * (1.0 + 0.04 * time * wobble.next(11.0));
        whistle.next(pitch) * swell(time, 0.03, 0.62).sqrt()
    });
    slide.overdriven(0.8).with_at(0.64, &hand_drum(520.0, 300.0, 0.018).with(&slap(600.0, 0.01), 0.6), 0.6)
}
