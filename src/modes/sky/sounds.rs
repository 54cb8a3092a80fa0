//! Sky Hunt's own sound effects.

use crate::engine::audio::sounds;
use crate::engine::audio::synth::Wave;
use crate::engine::audio::synth::drums::{hand_drum, taiko};
use crate::engine::audio::synth::noise::whoosh;
use crate::engine::audio::synth::pitch::{A5, D3};

sounds! {
    visibility: pub(super),

    /// A life is lost.
    SNUFF: snuff, peak -6.0, variation 0.0, Vital;
}

/// A puff of air, and two notes that sag out of tune.
fn snuff() -> Wave {
    taiko(D3 / 1.5, 0.07, 0.7)
        .with(&whoosh(0.2, 0.02, 1500.0, 500.0), 0.6)
        .with(&hand_drum(A5 / 2.0, 415.0, 0.06), 0.9)
        .with_at(0.14, &hand_drum(349.0, 311.0, 0.08), 1.0)
        .overdriven(1.5)
}
