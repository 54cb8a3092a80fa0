//! The courier of Bone Alley: his feet, his letters and his lanterns.

use super::{A5, A6, C6, D5, D6, D7, G5};
use crate::engine::audio::synth::drums::{pon, wood};
use crate::engine::audio::synth::metal::{steel, suzu};
use crate::engine::audio::synth::noise::{band, slap, sparks, whoosh};
use crate::engine::audio::synth::strings::damped_koto;
use crate::engine::audio::synth::{Wave, fall, swell};

/// It is heard hundreds of times, so it has no click and no treble to tire the ear.
pub fn hop() -> Wave {
    pon(330.0, G5, 0.03).with(&whoosh(0.07, 0.015, 900.0, 1800.0), 0.2).cut_to(0.12)
}

/// Three chirps that climb on from where the hop stopped.
pub fn soar() -> Wave {
    pon(G5, A5, 0.018)
        .with_at(0.04, &pon(A5, C6, 0.018), 0.9)
        .with_at(0.08, &pon(C6, D6, 0.028), 0.9)
        .with(&whoosh(0.22, 0.1, 1500.0, 4200.0), 0.25)
}

/// One sandal and then the other. Stone is harder and brighter than the earth of a footfall.
pub fn land() -> Wave {
    slap(1500.0, 0.007)
        .with(&pon(420.0, 240.0, 0.012), 0.6)
        .with_at(0.026, &slap(2300.0, 0.009), 0.7)
        .with_at(0.026, &wood(620.0, 0.006), 0.35)
        .driven(1.5)
}

/// Cloth that drags and slows. It is broad and smooth, where a skid judders.
pub fn slide() -> Wave {
    band(0.45, 1.0, |time| {
        (900.0 + 2300.0 * fall(time, 0.2), swell(time, 0.04, 0.45) * (1.0 + 0.15 * libm::sinf(150.0 * time)))
    })
}

/// The bells are in no key, so two clear notes ring through them.
pub fn letter() -> Wave {
    whoosh(0.04, 0.025, 1800.0, 4500.0)
        .with_at(0.025, &slap(3000.0, 0.004), 0.8)
        .with_at(0.03, &steel(A6, 0.035), 1.1)
        .with_at(0.09, &steel(D7, 0.08), 1.4)
        .with_at(0.04, &suzu(2.0 * D7, 0.2), 0.6)
        .cut_to(0.42)
}

/// The wick catches, and the koto rises a fourth to rest on D.
pub fn kindle() -> Wave {
    whoosh(0.26, 0.06, 300.0, 900.0)
        .with(&pon(170.0, 340.0, 0.04), 0.4)
        .driven(1.4)
        .with_at(0.08, &sparks(0.25, 6), 0.12)
        .with_at(0.12, &damped_koto(A5 / 2.0, 0.3), 0.9)
        .with_at(0.28, &damped_koto(D5, 0.48), 1.1)
        .in_room(0.25)
}
