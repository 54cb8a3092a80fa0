//! What the shrine's keeper does: building, trading and giving orders.

use super::{A5, A6, D5, D6, D7, G5};
use crate::engine::audio::synth::Wave;
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::metal::steel;
use crate::engine::audio::synth::noise::slap;
use crate::engine::audio::synth::strings::damped_koto;

/// When each coin lands, and at what pitch. They fall lower as the purse swallows them.
const COINS: [(f32, f32); 5] = [(0.0, 2790.0), (0.05, 2350.0), (0.085, 3130.0), (0.135, 2090.0), (0.17, 1760.0)];

/// Two pegs are knocked in, and the frame drops into place.
pub fn build() -> Wave {
    wood(G5, 0.014)
        .with_at(0.075, &wood(A5, 0.014), 0.9)
        .with_at(0.16, &taiko(130.0, 0.035, 0.7), 0.8)
        .with_at(0.16, &wood(G5 / 2.0, 0.024), 0.8)
        .driven(1.3)
        .in_room(0.12)
        .cut_to(0.32)
}

pub fn upgrade() -> Wave {
    damped_koto(D5, 0.25)
        .with_at(0.06, &damped_koto(G5, 0.25), 0.9)
        .with_at(0.12, &damped_koto(A5, 0.35), 0.9)
        .with_at(0.18, &steel(D6, 0.11), 1.5)
        .in_room(0.2)
        .cut_to(0.55)
}

/// A light hammer on a nail, which rings higher as it goes in.
pub fn repair() -> Wave {
    let tap = |pitch| wood(pitch, 0.009).with(&steel(2.3 * pitch, 0.008), 0.4).with(&slap(600.0, 0.006), 0.4);
    tap(930.0).with_at(0.06, &tap(990.0), 0.75).with_at(0.12, &tap(1050.0), 0.8).with_at(0.18, &tap(1130.0), 1.0)
}

pub fn sell() -> Wave {
    let drop = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &steel(pitch, 0.028), 1.0 - 2.0 * start);
    COINS.into_iter().fold(Wave::silence(0.0), drop).with_at(0.2, &pon(520.0, 340.0, 0.018), 0.55)
}

/// The second knock is the lower, like a shake of the head.
pub fn refuse() -> Wave {
    let knock = |pitch| wood(pitch, 0.012).with(&slap(700.0, 0.006), 0.35).driven(1.5);
    knock(470.0).with_at(0.095, &knock(375.0), 1.0)
}

/// It starts just after the clip's fade-in, which would leave so short a sound lopsided.
pub fn mark() -> Wave {
    Wave::silence(0.0).with_at(0.0005, &wood(A6, 0.004).with(&pon(A6, D7, 0.011), 0.8), 1.0)
}
