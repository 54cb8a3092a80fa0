//! The little skeletons of Bone Alley. Their bones are wood blocks.

use super::{A5, A6, C6, D5, D6, D7, G5};
use crate::engine::audio::synth::cry::{AH, EE, EH, OH, OO, yelp};
use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::noise::{band, slap};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

/// One knock at each of `pitches`, `gap` seconds apart at first. Each gap is `slowing` times the one before, and each
/// knock a little softer.
fn clatter(pitches: &[f32], decay: f32, mut gap: f32, slowing: f32) -> Wave {
    let (mut wave, mut start, mut gain) = (Wave::silence(0.0), 0.0, 1.0);
    for &pitch in pitches {
        wave = wave.with_at(start, &wood(pitch, decay), gain);
        (start, gap, gain) = (start + gap, gap * slowing, gain * 0.92);
    }
    wave
}

/// The skull rings on D, so that a chain can be heard to climb. The bones then tumble down the scale.
pub fn stomp() -> Wave {
    const BONES: [f32; 9] = [D7, A6, 2.0 * C6, 2.0 * G5, A6, D6, C6, A5, D6];
    // A hollow thing rings at its odd harmonics.
    let skull = wood(D5, 0.07).ring(3.0 * D5, 0.3, 0.04).with(&pon(D6, D5, 0.012), 0.5);
    skull
        .with(&taiko(130.0, 0.035, 0.9), 0.5)
        .with(&slap(1400.0, 0.012), 0.6)
        .driven(2.6)
        .with_at(0.09, &clatter(&BONES, 0.022, 0.03, 1.12), 0.75)
        .in_room(0.15)
}

/// A squeak of surprise, and a shiver that rises and quickens.
pub fn rattle() -> Wave {
    const RIBS: [f32; 10] = [1050.0, 1400.0, 1150.0, 1560.0, 1290.0, 1740.0, 1450.0, 1950.0, 1640.0, 2200.0];
    pon(600.0, 1500.0, 0.02).with_at(0.04, &clatter(&RIBS, 0.007, 0.036, 0.94), 1.3).driven(1.5)
}

/// "Ke-ke-ke-ke", falling, with a clack of teeth as the jaw opens and another as it shuts.
pub fn cackle() -> Wave {
    let laugh = |wave: Wave, (start, pitch): (f32, f32)| {
        let teeth = clatter(&[3.0 * pitch, 2.3 * pitch], 0.005, 0.05, 1.0);
        wave.with_at(start, &teeth.with_at(0.008, &yelp(pitch, 0.07, [EE, EH, EH]), 0.5), 1.0 - start)
    };
    [(0.0, 740.0), (0.1, 700.0), (0.2, 640.0), (0.3, 560.0)].into_iter().fold(Wave::silence(0.0), laugh).driven(1.4)
}

/// Three bites, each a snap, a crunch and a "nom", and then a gulp.
pub fn munch() -> Wave {
    let bite = |wave: Wave, (start, pitch): (f32, f32)| {
        let jaws = clatter(&[4.0 * pitch, 2.7 * pitch], 0.007, 0.018, 1.0).with(&slap(7.0 * pitch, 0.016), 0.9);
        wave.with_at(start, &jaws.with_at(0.025, &yelp(pitch, 0.095, [AH, OH, OO]), 0.8), 1.0)
    };
    let bites = [(0.0, 290.0), (0.135, 250.0), (0.27, 310.0)].into_iter().fold(Wave::silence(0.0), bite);
    bites.with_at(0.41, &pon(300.0, 680.0, 0.018), 1.0).driven(1.5)
}

/// The bone leaves the hand with a click, and turns end over end.
pub fn toss() -> Wave {
    let whirr = band(0.38, 4.0, |time| {
        let turn = libm::sinf(58.0 * time).powi(2);
        ((1500.0 - 1500.0 * time) * (1.0 + 0.3 * turn), turn * swell(time, 0.03, 0.38).sqrt())
    });
    whirr.driven(1.5).with(&wood(1300.0, 0.007), 0.7)
}

/// A spring whose pitch rises as its wobble dies. It is longer and buzzier than the courier's hop.
pub fn boing() -> Wave {
    let (mut spring, mut wobble) = (Sine::default(), Sine::default());
    let twang = Wave::from_fn(0.36, |time| {
        let pitch = (D5 - 300.0 * fall(time, 0.11)) * (1.0 + 0.24 * fall(time, 0.2) * wobble.next(19.0));
        spring.next(pitch) * fall(time, 0.11)
    });
    twang.driven(4.0).tidied().with(&wood(G5, 0.008), 0.5)
}
