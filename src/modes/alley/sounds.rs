//! Bone Alley's own sound effects. The skeletons' bones are wood blocks.

use crate::engine::audio::sounds;
use crate::engine::audio::synth::cry::{AH, EE, EH, OH, OO, yelp};
use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::{bonsho, steel, suzu};
use crate::engine::audio::synth::noise::{band, creak, slap, sparks, whoosh};
use crate::engine::audio::synth::pitch::{A5, A6, C6, D5, D6, D7, G5};
use crate::engine::audio::synth::strings::damped_koto;
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

sounds! {
    visibility: pub(super),

    /// The courier takes off.
    HOP: hop, peak -13.0, variation 0.03, Normal;
    /// A hop turns out to be a high jump. This is meant to follow the hop by 0.14 s.
    SOAR: soar, peak -14.0, variation 0.004, Normal;
    /// The courier lands.
    LAND: land, peak -13.0, variation 0.1, Background;
    /// The courier slides.
    SLIDE: slide, peak -12.0, variation 0.06, Normal;
    /// A letter is picked up.
    LETTER: letter, peak -8.0, variation 0.0, Normal;
    /// A checkpoint's lantern catches light.
    KINDLE: kindle, peak -7.0, variation 0.0, Vital;
    /// A skeleton is jumped on. Each stomp of a chain is played higher.
    STOMP: stomp, peak -4.0, variation 0.004, Vital;
    /// A skeleton is startled, and gives chase.
    RATTLE: rattle, peak -10.0, variation 0.06, Normal;
    /// A skeleton taunts.
    CACKLE: cackle, peak -12.0, variation 0.08, Normal;
    /// A skeleton eats.
    MUNCH: munch, peak -9.0, variation 0.05, Normal;
    /// A bone is thrown.
    TOSS: toss, peak -12.0, variation 0.06, Normal;
    /// A skeleton springs.
    BOING: boing, peak -14.0, variation 0.05, Normal;
    /// A row of loose tiles starts to give way.
    TILE_CRACK: tile_crack, peak -9.0, variation 0.07, Normal;
    /// A drum throws the courier. A held bounce is played a fourth higher.
    DRUM_BOUNCE: drum_bounce, peak -5.0, variation 0.004, Vital;
    /// The courier catches a rope.
    ROPE_CREAK: rope_creak, peak -10.0, variation 0.06, Normal;
    /// The courier takes a kite.
    KITE_GUST: kite_gust, peak -9.0, variation 0.004, Normal;
    /// The courier lights his lantern.
    LAMP_FLARE: lamp_flare, peak -10.0, variation 0.004, Normal;
    /// The lantern is about to go out.
    LAMP_GUTTER: lamp_gutter, peak -10.0, variation 0.0, Vital;
    /// The giant rises.
    GIANT_ROAR: giant_roar, peak -5.0, variation 0.03, Vital;
    /// The temple bell ends a chase.
    DAWN_BELL: dawn_bell, peak -4.0, variation 0.0, Vital;
}

/// A hop is heard hundreds of times, so it has no click and no treble to tire the ear.
fn hop() -> Wave {
    hand_drum(330.0, G5, 0.03).with(&whoosh(0.07, 0.015, 900.0, 1800.0), 0.2).cut_to(0.12)
}

/// Three chirps that climb on from where the hop stopped.
fn soar() -> Wave {
    hand_drum(G5, A5, 0.018)
        .with_at(0.04, &hand_drum(A5, C6, 0.018), 0.9)
        .with_at(0.08, &hand_drum(C6, D6, 0.028), 0.9)
        .with(&whoosh(0.22, 0.1, 1500.0, 4200.0), 0.25)
}

/// One sandal and then the other. Stone is harder and brighter than the earth of a footfall.
fn land() -> Wave {
    slap(1500.0, 0.007)
        .with(&hand_drum(420.0, 240.0, 0.012), 0.6)
        .with_at(0.026, &slap(2300.0, 0.009), 0.7)
        .with_at(0.026, &wood(620.0, 0.006), 0.35)
        .overdriven(1.5)
}

/// Cloth that drags and slows. A slide is broad and smooth, where a skid judders.
fn slide() -> Wave {
    band(0.45, 1.0, |time| {
        (900.0 + 2300.0 * fall(time, 0.2), swell(time, 0.04, 0.45) * (1.0 + 0.15 * libm::sinf(150.0 * time)))
    })
}

/// The bells are in no key, so two clear notes ring through them.
fn letter() -> Wave {
    whoosh(0.04, 0.025, 1800.0, 4500.0)
        .with_at(0.025, &slap(3000.0, 0.004), 0.8)
        .with_at(0.03, &steel(A6, 0.035), 1.1)
        .with_at(0.09, &steel(D7, 0.08), 1.4)
        .with_at(0.04, &suzu(2.0 * D7, 0.2), 0.6)
        .cut_to(0.42)
}

/// The wick catches, and the koto rises a fourth to rest on D.
fn kindle() -> Wave {
    whoosh(0.26, 0.06, 300.0, 900.0)
        .with(&hand_drum(170.0, 340.0, 0.04), 0.4)
        .overdriven(1.4)
        .with_at(0.08, &sparks(0.25, 6), 0.12)
        .with_at(0.12, &damped_koto(A5 / 2.0, 0.3), 0.9)
        .with_at(0.28, &damped_koto(D5, 0.48), 1.1)
        .with_reverb(0.25)
}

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

/// The skull rings on D, so that a chain of stomps can be heard to climb. The bones then tumble down the scale.
fn stomp() -> Wave {
    const BONES: [f32; 9] = [D7, A6, 2.0 * C6, 2.0 * G5, A6, D6, C6, A5, D6];
    // A hollow thing rings at its odd harmonics.
    let skull = wood(D5, 0.07).ring(3.0 * D5, 0.3, 0.04).with(&hand_drum(D6, D5, 0.012), 0.5);
    skull
        .with(&taiko(130.0, 0.035, 0.9), 0.5)
        .with(&slap(1400.0, 0.012), 0.6)
        .overdriven(2.6)
        .with_at(0.09, &clatter(&BONES, 0.022, 0.03, 1.12), 0.75)
        .with_reverb(0.15)
}

/// A squeak of surprise, and a shiver that rises and quickens.
fn rattle() -> Wave {
    const RIBS: [f32; 10] = [1050.0, 1400.0, 1150.0, 1560.0, 1290.0, 1740.0, 1450.0, 1950.0, 1640.0, 2200.0];
    hand_drum(600.0, 1500.0, 0.02).with_at(0.04, &clatter(&RIBS, 0.007, 0.036, 0.94), 1.3).overdriven(1.5)
}

/// "Ke-ke-ke-ke", falling, with a clack of teeth as the jaw opens and another as it shuts.
fn cackle() -> Wave {
    let laugh = |wave: Wave, (start, pitch): (f32, f32)| {
        let teeth = clatter(&[3.0 * pitch, 2.3 * pitch], 0.005, 0.05, 1.0);
        wave.with_at(start, &teeth.with_at(0.008, &yelp(pitch, 0.07, [EE, EH, EH]), 0.5), 1.0 - start)
    };
    [(0.0, 740.0), (0.1, 700.0), (0.2, 640.0), (0.3, 560.0)].into_iter().fold(Wave::silence(0.0), laugh).overdriven(1.4)
}

/// Three bites, each a snap, a crunch and a "nom", and then a gulp.
fn munch() -> Wave {
    let bite = |wave: Wave, (start, pitch): (f32, f32)| {
        let jaws = clatter(&[4.0 * pitch, 2.7 * pitch], 0.007, 0.018, 1.0).with(&slap(7.0 * pitch, 0.016), 0.9);
        wave.with_at(start, &jaws.with_at(0.025, &yelp(pitch, 0.095, [AH, OH, OO]), 0.8), 1.0)
    };
    let bites = [(0.0, 290.0), (0.135, 250.0), (0.27, 310.0)].into_iter().fold(Wave::silence(0.0), bite);
    bites.with_at(0.41, &hand_drum(300.0, 680.0, 0.018), 1.0).overdriven(1.5)
}

/// The bone leaves the hand with a click, and turns end over end.
fn toss() -> Wave {
    let whirr = band(0.38, 4.0, |time| {
        let turn = libm::sinf(58.0 * time).powi(2);
        ((1500.0 - 1500.0 * time) * (1.0 + 0.3 * turn), turn * swell(time, 0.03, 0.38).sqrt())
    });
    whirr.overdriven(1.5).with(&wood(1300.0, 0.007), 0.7)
}

/// A spring whose pitch rises as its wobble dies. The spring is longer and buzzier than the courier's hop.
fn boing() -> Wave {
    let (mut spring, mut wobble) = (Sine::default(), Sine::default());
    let twang = Wave::from_fn(0.36, |time| {
        let pitch = (D5 - 300.0 * fall(time, 0.11)) * (1.0 + 0.24 * fall(time, 0.2) * wobble.next(19.0));
        spring.next(pitch) * fall(time, 0.11)
    });
    twang.overdriven(4.0).normalised().with(&wood(G5, 0.008), 0.5)
}

/// A snap, and then shards that tumble away. Fired clay is brighter and shorter than bone.
fn tile_crack() -> Wave {
    const SHARDS: [f32; 7] = [2600.0, 1900.0, 2300.0, 1500.0, 1750.0, 1200.0, 1350.0];
    slap(2800.0, 0.012).with(&wood(900.0, 0.012), 0.8).overdriven(2.0).with_at(
        0.1,
        &clatter(&SHARDS, 0.008, 0.05, 1.05),
        0.6,
    )
}

/// A phone cannot play the drum's own note, so a rising one carries it.
fn drum_bounce() -> Wave {
    taiko(D5 / 4.0, 0.09, 1.0)
        .with(&hand_drum(D5 / 2.0, D5, 0.06), 0.9)
        .overdriven(2.5)
        .with(&slap(1200.0, 0.01), 0.4)
        .cut_to(0.45)
}

fn rope_creak() -> Wave {
    slap(1300.0, 0.01)
        .with_at(0.03, &creak(0.32, 700.0, |time| 45.0 + 150.0 * time), 0.9)
        .with(&whoosh(0.45, 0.2, 600.0, 1500.0), 0.4)
}

/// Paper snaps taut, and the wind lifts it over two rising notes.
fn kite_gust() -> Wave {
    slap(1900.0, 0.015).with(&whoosh(0.55, 0.2, 700.0, 2600.0), 0.7).with_at(0.06, &damped_koto(A5, 0.2), 0.7).with_at(
        0.18,
        &damped_koto(D6, 0.35),
        0.8,
    )
}

fn lamp_flare() -> Wave {
    whoosh(0.2, 0.04, 500.0, 1600.0)
        .with_at(0.04, &steel(D6, 0.07), 0.9)
        .with_at(0.05, &sparks(0.2, 4), 0.15)
        .cut_to(0.4)
}

/// Three falling notes count the lantern out.
fn lamp_gutter() -> Wave {
    wood(D6, 0.02).with_at(0.3, &wood(A5, 0.02), 1.0).with_at(0.6, &wood(D5, 0.03), 1.0)
}

/// A groan, and the knocking of very large bones.
fn giant_roar() -> Wave {
    const JOINTS: [f32; 8] = [520.0, 390.0, 600.0, 440.0, 350.0, 480.0, 330.0, 300.0];
    yelp(110.0, 0.9, [OH, AH, OO]).overdriven(3.0).with(&clatter(&JOINTS, 0.03, 0.08, 1.08), 0.7).with_reverb(0.2)
}

/// The bell, and the koto climbing out of it with the sun.
fn dawn_bell() -> Wave {
    let climb = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &damped_koto(pitch, 0.6), 0.45);
    [(0.7, D5), (0.88, G5), (1.06, A5), (1.3, D6)].into_iter().fold(bonsho(D5 / 2.0).normalised(), climb).cut_to(2.6)
}

#[cfg(test)]
mod tests {
    use crate::engine::audio::Tune;
    use crate::engine::audio::testing::assert_every_section_grows;

    #[test]
    fn every_section_of_the_tune_grows_with_the_action() {
        assert_every_section_grows(Tune::ALLEY, [0.15, 0.7, 0.85]);
    }
}
