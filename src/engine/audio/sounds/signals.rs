//! Sounds that tell the player something: counts, results and menus.

use super::{A3, A5, A6, D3, D5, D6, D7, G5};
use crate::engine::audio::synth::Wave;
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::{self, steel};
use crate::engine::audio::synth::noise::{slap, sparks, whoosh};
use crate::engine::audio::synth::strings::{koto, shamisen};

/// High and dry, so that two in a quarter of a second stay apart, with a crack of the rim on top.
pub fn count_in() -> Wave {
    taiko(A3, 0.05, 1.0).with(&wood(1320.0, 0.014), 0.55).driven(1.1).in_room(0.1)
}

/// Two bars of oak, which never meet quite squarely.
pub fn clapper() -> Wave {
    wood(D7, 0.03).with_at(0.0012, &wood(A6, 0.024), 0.8).with(&slap(3200.0, 0.005), 0.8).driven(1.8).in_room(0.35)
}

pub fn gong() -> Wave {
    metal::gong(D3)
}

/// A puff of air, and two notes that sag out of tune.
pub fn snuff() -> Wave {
    taiko(D3 / 1.5, 0.07, 0.7)
        .with(&whoosh(0.2, 0.02, 1500.0, 500.0), 0.6)
        .with(&pon(A5 / 2.0, 415.0, 0.06), 0.9)
        .with_at(0.14, &pon(349.0, 311.0, 0.08), 1.0)
        .driven(1.5)
}

/// Do-ko-don, and a cymbal.
pub fn rally() -> Wave {
    let drum = taiko(D3, 0.06, 0.9);
    Wave::silence(0.0)
        .with(&drum, 0.6)
        .with_at(0.11, &drum, 0.5)
        .with_at(0.23, &taiko(110.0, 0.1, 1.0), 1.0)
        .with_at(0.23, &steel(D6, 0.12), 0.6)
        .driven(1.1)
        .in_room(0.2)
}

pub fn tally() -> Wave {
    steel(D7, 0.011)
}

pub fn stamp() -> Wave {
    taiko(110.0, 0.055, 0.8).with(&wood(440.0, 0.025), 0.9).with(&slap(1500.0, 0.018), 0.7).driven(1.4).in_room(0.2)
}

/// A run up the strings to a chord, a drum and a shower of sparks.
pub fn new_best() -> Wave {
    const GAP: f32 = 0.07;
    let run = [D5 / 2.0, G5 / 2.0, A5 / 2.0, D5, G5, A5];
    let top = GAP * run.len() as f32;
    run.into_iter()
        .enumerate()
        .fold(Wave::silence(0.0), |wave, (index, pitch)| wave.with_at(GAP * index as f32, &shamisen(pitch), 0.6))
        .with_at(top, &koto(D6), 0.7)
        .with_at(top, &koto(A5), 0.4)
        .with_at(top, &taiko(D3 / 2.0, 0.14, 0.7), 0.6)
        .with_at(top, &steel(D7, 0.25), 0.4)
        .with_at(top + 0.1, &sparks(0.7, 24), 0.2)
        .driven(0.8)
        .in_room(0.25)
}

pub fn button() -> Wave {
    pon(D5, A5, 0.025).with(&wood(A6, 0.008), 0.5).in_room(0.1)
}

pub fn back() -> Wave {
    pon(D5, A5 / 2.0, 0.03).with(&wood(A5, 0.008), 0.5).in_room(0.1)
}
