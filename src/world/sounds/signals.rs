//! Sounds that tell the player something: counts, rounds, results and menus.

use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::{self, steel};
use crate::engine::audio::synth::noise::{slap, sparks};
use crate::engine::audio::synth::pitch::{A3, A5, A6, C5, D3, D5, D6, D7, G5};
use crate::engine::audio::synth::strings::{damped_koto, koto, shamisen};
use crate::engine::audio::synth::{Wave, conch};

/// Two bars of oak, which never meet quite squarely.
pub fn clapper() -> Wave {
    wood(D7, 0.03)
        .with_at(0.0012, &wood(A6, 0.024), 0.8)
        .with(&slap(3200.0, 0.005), 0.8)
        .overdriven(1.8)
        .with_reverb(0.35)
}

/// Two light drum beats, then a heavy one with a cymbal.
pub fn rally() -> Wave {
    let drum = taiko(D3, 0.06, 0.9);
    Wave::silence(0.0)
        .with(&drum, 0.6)
        .with_at(0.11, &drum, 0.5)
        .with_at(0.23, &taiko(110.0, 0.1, 1.0), 1.0)
        .with_at(0.23, &steel(D6, 0.12), 0.6)
        .overdriven(1.1)
        .with_reverb(0.2)
}

pub fn conch() -> Wave {
    Wave::silence(1.2).with(&conch::conch(2.0 * D3, 2.0 * A3, 1.1), 1.0).with_reverb(0.3)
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
        .overdriven(1.1)
        .with_reverb(0.25)
}

pub fn gong() -> Wave {
    metal::gong(D3)
}

pub fn upgrade() -> Wave {
    damped_koto(D5, 0.25)
        .with_at(0.06, &damped_koto(G5, 0.25), 0.9)
        .with_at(0.12, &damped_koto(A5, 0.35), 0.9)
        .with_at(0.18, &steel(D6, 0.11), 1.5)
        .with_reverb(0.2)
        .cut_to(0.55)
}

/// The second knock is the lower, like a shake of the head.
pub fn refuse() -> Wave {
    let knock = |pitch| wood(pitch, 0.012).with(&slap(700.0, 0.006), 0.35).overdriven(1.5);
    knock(470.0).with_at(0.095, &knock(375.0), 1.0)
}

pub fn tally() -> Wave {
    steel(D7, 0.011)
}

pub fn stamp() -> Wave {
    taiko(110.0, 0.055, 0.8)
        .with(&wood(440.0, 0.025), 0.9)
        .with(&slap(1500.0, 0.018), 0.7)
        .overdriven(1.4)
        .with_reverb(0.2)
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
        .overdriven(0.8)
        .with_reverb(0.25)
}

pub fn button() -> Wave {
    hand_drum(D5, A5, 0.025).with(&wood(A6, 0.008), 0.5).with_reverb(0.1)
}

pub fn back() -> Wave {
    hand_drum(D5, A5 / 2.0, 0.03).with(&wood(A5, 0.008), 0.5).with_reverb(0.1)
}
