//! Blows given and taken in the keep. Flesh thumps and only steel rings, so the ear can tell how a blow went.

use super::{A6, D3, D6, D7};
use crate::engine::audio::synth::cry::{AH, EH, OO, yelp};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{slap, sparks, whoosh};
use crate::engine::audio::synth::{Sine, Wave, fall};

/// The knock has a clear pitch, so that a chain of them can be heard to climb.
pub fn strike() -> Wave {
    taiko(130.0, 0.035, 0.9)
        .with(&pon(760.0, 410.0, 0.038), 1.3)
        .with(&slap(950.0, 0.03), 1.4)
        .driven(3.0)
        .with(&whoosh(0.09, 0.002, 5200.0, 1500.0), 0.5)
}

/// The head goes in, and the shaft quivers.
pub fn thwack() -> Wave {
    let (mut shaft, mut shake) = (Sine::default(), Sine::default());
    let quiver = Wave::from_fn(0.16, |time| shaft.next(560.0) * (1.0 + shake.next(42.0)) * fall(time, 0.05));
    wood(760.0, 0.008).with(&slap(2000.0, 0.009), 1.1).with(&pon(480.0, 250.0, 0.014), 0.8).driven(2.0).with_at(
        0.012,
        &quiver.driven(1.5),
        0.3,
    )
}

/// A strike with a bigger drum under it, and something that splinters on top.
pub fn crunch() -> Wave {
    const SPLINTERS: [(f32, f32); 4] = [(0.0, 2300.0), (0.017, 3400.0), (0.039, 1800.0), (0.066, 2900.0)];
    let splinter = |wave: Wave, (start, pitch): (f32, f32)| {
        wave.with_at(start, &slap(pitch, 0.011).with(&wood(pitch, 0.006), 0.4).driven(2.0), 0.9 - 5.0 * start)
    };
    let body = taiko(92.0, 0.07, 1.0).with(&pon(640.0, 300.0, 0.055), 1.0).with(&slap(1100.0, 0.045), 1.2).driven(2.4);
    SPLINTERS
        .into_iter()
        .fold(body, splinter)
        .with(&whoosh(0.17, 0.002, 7000.0, 2200.0), 0.7)
        .with(&steel(A6, 0.06), 0.45)
        .driven(1.3)
        .in_room(0.15)
        .cut_to(0.36)
}

/// Lacquered wood with an arm behind it: no edge, and no ring.
pub fn block() -> Wave {
    wood(370.0, 0.02).ring(545.0, -0.7, 0.022).ring(790.0, 0.5, 0.014).with(&slap(650.0, 0.012), 1.0).driven(2.0)
}

/// The blades clash, slide apart and ring on in a chord. The top note comes late, like a flash of light.
pub fn parry() -> Wave {
    let clash = slap(3600.0, 0.012).with(&taiko(D3, 0.04, 1.0), 0.8).with(&steel(1480.0, 0.016), 0.8).driven(2.0);
    clash
        .with(&steel(D6, 0.24), 0.9)
        .with(&steel(A6, 0.26), 0.9)
        .with_at(0.01, &whoosh(0.2, 0.04, 3500.0, 8000.0), 0.3)
        .with_at(0.06, &steel(D7, 0.28), 1.0)
        .driven(1.4)
        .with_at(0.05, &sparks(0.4, 18), 0.2)
        .in_room(0.25)
        .cut_to(1.0)
}

/// A thump, two notes that grind a semitone apart, and a grunt lower than any small oni's.
pub fn hurt() -> Wave {
    taiko(87.0, 0.06, 1.0)
        .with(&slap(1300.0, 0.025), 1.2)
        .with(&pon(830.0, 415.0, 0.06), 0.7)
        .with(&pon(880.0, 440.0, 0.06), 0.7)
        .driven(3.0)
        .with_at(0.045, &yelp(175.0, 0.26, [EH, AH, OO]), 1.0)
        .driven(1.2)
}
