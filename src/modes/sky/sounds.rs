//! Sky Hunt's own sound effects.

use crate::engine::audio::sounds;
use crate::engine::audio::synth::Wave;
use crate::engine::audio::synth::drums::{hand_drum, taiko};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::{sparks, whoosh};
use crate::engine::audio::synth::pitch::{A5, A6, D3, D5, D6, D7};
use crate::engine::audio::synth::strings::damped_koto;
use crate::world::sounds::saucers::singing;

sounds! {
    visibility: pub(super),

    /// A life is lost.
    SNUFF: snuff, peak -6.0, variation 0.0, Vital;
    /// A shield breaks.
    POP: pop, peak -8.0, variation 0.05, Normal;
    /// An abductor's beam comes on.
    LIFT: || singing(0.6, 17.0, |time| D5 * (0.75 + 1.4 * time)), peak -13.0, variation 0.0, Normal;
    /// A rescued villager's parasol opens.
    PARASOL: parasol, peak -9.0, variation 0.0, Normal;
    /// A gold saucer appears.
    GLINT: glint, peak -11.0, variation 0.0, Normal;
    /// A rocket goes up.
    ROCKET: rocket, peak -14.0, variation 0.08, Normal;
}

/// A bubble bursts, and its glass rings.
fn pop() -> Wave {
    hand_drum(500.0, 1300.0, 0.02).with(&steel(A6, 0.04), 0.5).with(&sparks(0.15, 7), 0.3).cut_to(0.25)
}

/// The flap of paper, and two rising notes.
fn parasol() -> Wave {
    whoosh(0.08, 0.05, 700.0, 1800.0).with_at(0.06, &damped_koto(A5, 0.14), 1.0).with_at(
        0.17,
        &damped_koto(D6, 0.28),
        1.0,
    )
}

fn glint() -> Wave {
    let notes = (0_u8..).zip([D6, A6, D7]);
    notes
        .fold(Wave::silence(0.1), |wave, (step, pitch)| wave.with_at(0.06 * f32::from(step), &steel(pitch, 0.06), 1.0))
        .cut_to(0.45)
}

fn rocket() -> Wave {
    singing(0.26, 30.0, |time| A5 * (1.2 + 5.0 * time)).with(&whoosh(0.26, 0.04, 1200.0, 3600.0), 1.2)
}

/// A puff of air, and two notes that sag out of tune.
fn snuff() -> Wave {
    taiko(D3 / 1.5, 0.07, 0.7)
        .with(&whoosh(0.2, 0.02, 1500.0, 500.0), 0.6)
        .with(&hand_drum(A5 / 2.0, 415.0, 0.06), 0.9)
        .with_at(0.14, &hand_drum(349.0, 311.0, 0.08), 1.0)
        .overdriven(1.5)
}
