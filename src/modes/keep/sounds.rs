//! Oni Keep's own sound effects. Flesh thumps and only steel rings, so that the player can hear how a blow went. The
//! special moves are mostly air, so that they do not mask the blows that follow them.

use std::f32::consts::PI;

use crate::engine::audio::sounds;
use crate::engine::audio::synth::cry::{AH, EE, EH, OO, yelp};
use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::{bonsho, steel, suzu};
use crate::engine::audio::synth::noise::{band, creak, slap, sparks, whoosh};
use crate::engine::audio::synth::pitch::{A5, A6, D3, D5, D6, D7};
use crate::engine::audio::synth::strings::damped_koto;
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

sounds! {
    visibility: pub(super),

    /// A blade lands on a body. Each blow of a chain is played higher.
    STRIKE: strike, peak -7.5, variation 0.02, Normal;
    /// An arrow lands.
    THWACK: thwack, peak -8.5, variation 0.08, Normal;
    /// A blow lands on the back or on a weak point.
    CRUNCH: crunch, peak -5.0, variation 0.03, Normal;
    /// A guard takes a blow.
    BLOCK: block, peak -8.0, variation 0.06, Normal;
    /// The hero parries a blow.
    PARRY: parry, peak -4.0, variation 0.004, Vital;
    /// A fighter rolls aside.
    DODGE: dodge, peak -11.0, variation 0.08, Normal;
    /// A fighter makes a spinning cut.
    WHIRL: whirl, peak -10.0, variation 0.03, Normal;
    /// A fighter makes a dashing cut.
    FLASH: flash, peak -7.0, variation 0.02, Normal;
    /// The archer looses a rain of arrows.
    VOLLEY: volley, peak -10.0, variation 0.04, Normal;
    /// A paper ward snaps shut.
    SNARE: snare, peak -8.0, variation 0.01, Normal;
    /// An enemy starts to wind up. Play this at its own pitch, an E, which no tune uses.
    WARN: warn, peak -13.0, variation 0.01, Vital;
    /// A heavy club is swung.
    HEAVE: heave, peak -12.0, variation 0.08, Normal;
    /// The ground is struck.
    SLAM: slam, peak -6.5, variation 0.06, Normal;
    /// A charge sets off.
    STAMPEDE: stampede, peak -8.0, variation 0.05, Vital;
    /// A foe appears in smoke.
    SUMMON: summon, peak -11.0, variation 0.08, Normal;
    /// The hero picks something up.
    PICKUP: pickup, peak -10.0, variation 0.004, Normal;
    /// A giant charges into the great temple bell.
    BELL: bell, peak -3.5, variation 0.0, Vital;
    /// A fire trap erupts.
    FLARE: flare, peak -14.0, variation 0.1, Background;
    /// A villager is freed.
    CHEER: cheer, peak -9.0, variation 0.004, Normal;
    /// A heavy gate opens.
    DOOR: door, peak -8.0, variation 0.03, Normal;
}

/// The knock has a clear pitch, so that a chain of them can be heard to climb.
fn strike() -> Wave {
    taiko(130.0, 0.035, 0.9)
        .with(&hand_drum(760.0, 410.0, 0.038), 1.3)
        .with(&slap(950.0, 0.03), 1.4)
        .overdriven(3.0)
        .with(&whoosh(0.09, 0.002, 5200.0, 1500.0), 0.5)
}

/// The head goes in, and the shaft quivers.
fn thwack() -> Wave {
    let (mut shaft, mut shake) = (Sine::default(), Sine::default());
    let quiver = Wave::from_fn(0.16, |time| shaft.next(560.0) * (1.0 + shake.next(42.0)) * fall(time, 0.05));
    wood(760.0, 0.008)
        .with(&slap(2000.0, 0.009), 1.1)
        .with(&hand_drum(480.0, 250.0, 0.014), 0.8)
        .overdriven(2.0)
        .with_at(0.012, &quiver.overdriven(1.5), 0.3)
}

/// A strike with a bigger drum under it, and something that splinters on top.
fn crunch() -> Wave {
    const SPLINTERS: [(f32, f32); 4] = [(0.0, 2300.0), (0.017, 3400.0), (0.039, 1800.0), (0.066, 2900.0)];
    let splinter = |wave: Wave, (start, pitch): (f32, f32)| {
        wave.with_at(start, &slap(pitch, 0.011).with(&wood(pitch, 0.006), 0.4).overdriven(2.0), 0.9 - 5.0 * start)
    };
    let body = taiko(92.0, 0.07, 1.0)
        .with(&hand_drum(640.0, 300.0, 0.055), 1.0)
        .with(&slap(1100.0, 0.045), 1.2)
        .overdriven(2.4);
    SPLINTERS
        .into_iter()
        .fold(body, splinter)
        .with(&whoosh(0.17, 0.002, 7000.0, 2200.0), 0.7)
        .with(&steel(A6, 0.06), 0.45)
        .overdriven(1.3)
        .with_reverb(0.15)
        .cut_to(0.36)
}

/// Lacquered wood with an arm behind it: no edge, and no ring.
fn block() -> Wave {
    wood(370.0, 0.02).ring(545.0, -0.7, 0.022).ring(790.0, 0.5, 0.014).with(&slap(650.0, 0.012), 1.0).overdriven(2.0)
}

/// The blades clash, slide apart and ring on in a chord. The top note comes late, like a flash of light.
fn parry() -> Wave {
    let clash = slap(3600.0, 0.012).with(&taiko(D3, 0.04, 1.0), 0.8).with(&steel(1480.0, 0.016), 0.8).overdriven(2.0);
    clash
        .with(&steel(D6, 0.24), 0.9)
        .with(&steel(A6, 0.26), 0.9)
        .with_at(0.01, &whoosh(0.2, 0.04, 3500.0, 8000.0), 0.3)
        .with_at(0.06, &steel(D7, 0.28), 1.0)
        .overdriven(1.4)
        .with_at(0.05, &sparks(0.4, 18), 0.2)
        .with_reverb(0.25)
        .cut_to(1.0)
}

/// A sleeve that flaps. A dodge is lower than a swing, and rises where a swing falls.
fn dodge() -> Wave {
    band(0.2, 1.0, |time| (700.0 + 6500.0 * time, swell(time, 0.04, 0.2) * (1.0 + 0.5 * libm::sinf(280.0 * time))))
}

/// The blade comes round three times, each higher than the last.
fn whirl() -> Wave {
    const TURN: f32 = 0.14;
    let air = band(3.0 * TURN, 2.2, |time| {
        // The blade is nearest early in each turn, so that the sound answers the finger at once.
        let nearness = libm::sinf(PI * (time / TURN).fract().sqrt()).powi(2);
        ((650.0 + 1400.0 * time) * (1.0 + 1.4 * nearness), nearness)
    });
    air.overdriven(1.6).with_at(2.0 * TURN, &steel(A6, 0.05), 0.3)
}

/// A crack, a buzzing streak, and the thunder that catches up with it.
fn flash() -> Wave {
    let streak = band(0.2, 2.5, |time| {
        (1400.0 + 6000.0 * fall(time, 0.06), swell(time, 0.004, 0.2) * (1.0 + libm::sinf(690.0 * time)))
    });
    let thunder = band(0.42, 0.9, |time| {
        (380.0 + 700.0 * fall(time, 0.1), swell(time, 0.02, 0.42) * (1.0 + 0.5 * libm::sinf(120.0 * time)))
    });
    slap(4200.0, 0.008)
        .with(&streak, 1.2)
        .with(&hand_drum(2.0 * D7, A5, 0.025), 0.5)
        .with_at(0.03, &steel(D7, 0.09), 0.4)
        .with_at(0.07, &thunder, 0.9)
        .with_at(0.07, &taiko(98.0, 0.05, 0.9), 0.5)
        .overdriven(2.0)
        .with_at(0.08, &sparks(0.3, 16), 0.25)
}

/// Three strings are loosed, and the arrows whistle down. Each landing is a separate sound.
fn volley() -> Wave {
    const ARROWS: [(f32, f32); 6] =
        [(0.05, 3900.0), (0.12, 3100.0), (0.17, 4600.0), (0.25, 2700.0), (0.31, 3600.0), (0.39, 3000.0)];
    let string = |pitch: f32| hand_drum(1.5 * pitch, pitch, 0.03).overdriven(2.5).with(&wood(900.0, 0.006), 0.6);
    let fly = |wave: Wave, (start, pitch): (f32, f32)| {
        let whistle = band(0.22, 9.0, |time| (pitch * (1.0 - 2.2 * time), swell(time, 0.13, 0.22)));
        wave.with_at(start, &whistle, 1.0 - 0.8 * start)
    };
    let bows = string(330.0).with_at(0.035, &string(390.0), 0.8).with_at(0.08, &string(350.0), 0.7);
    ARROWS.into_iter().fold(bows, fly)
}

/// Paper is pulled taut with a snap, and the bells on it shake.
fn snare() -> Wave {
    slap(2800.0, 0.005)
        .with_at(0.028, &slap(1900.0, 0.012), 1.5)
        .with_at(0.028, &hand_drum(A5, D6, 0.025), 0.6)
        .overdriven(2.0)
        .with_at(0.05, &suzu(2.0 * A6, 0.36), 0.7)
        .with_reverb(0.2)
}

/// Two soft pips, above most of the flute's notes. Nothing else sounds there, so they need not be harsh to be heard.
fn warn() -> Wave {
    const E6: f32 = 1318.51;
    let pip = |seconds| {
        let (mut tone, mut octave) = (Sine::default(), Sine::default());
        Wave::from_fn(seconds, |time| {
            let pitch = E6 * (1.0 - 0.25 * fall(time, 0.007));
            (tone.next(pitch) + 0.2 * octave.next(2.0 * pitch)) * swell(time, 0.005, seconds)
        })
    };
    pip(0.06).with_at(0.065, &pip(0.13), 1.1)
}

/// Slow, low air, with the throb of the club's studs in it.
fn heave() -> Wave {
    let air = band(0.34, 2.0, |time| {
        let speed = swell(time, 0.11, 0.34);
        (280.0 + 520.0 * speed, speed * (1.0 + 0.35 * libm::sinf(250.0 * time)))
    });
    air.with(&whoosh(0.26, 0.11, 2000.0, 900.0), 0.25).overdriven(2.0)
}

/// The floor booms, and grit falls back on it.
fn slam() -> Wave {
    const GRIT: [(f32, f32); 4] = [(0.15, 1150.0), (0.22, 780.0), (0.31, 1420.0), (0.38, 930.0)];
    let rumble = band(0.55, 0.9, |time| (340.0 + 700.0 * fall(time, 0.05), fall(time, 0.17)));
    let boom = taiko(62.0, 0.11, 1.0)
        .with(&hand_drum(520.0, 210.0, 0.06), 0.8)
        .with(&rumble, 1.9)
        .with(&slap(1600.0, 0.016), 1.0)
        .overdriven(3.0);
    GRIT.into_iter().fold(boom, |wave, (start, pitch)| wave.with_at(start, &wood(pitch, 0.007), 0.3 - 0.5 * start))
}

/// A snort, and two strides of a gallop.
fn stampede() -> Wave {
    const HOOVES: [(f32, f32); 6] =
        [(0.17, 430.0), (0.235, 520.0), (0.3, 380.0), (0.44, 450.0), (0.5, 550.0), (0.56, 400.0)];
    let nostril = |pitch: f32| {
        band(0.22, 2.5, |time| {
            (pitch * (1.0 - 1.6 * time), swell(time, 0.02, 0.22) * (1.0 + 0.9 * libm::sinf(290.0 * time)))
        })
    };
    let tread = |wave: Wave, (start, pitch): (f32, f32)| {
        let hoof = taiko(0.3 * pitch, 0.022, 0.8).with(&wood(pitch, 0.014), 1.0).overdriven(1.8);
        wave.with_at(start, &hoof, 0.55 + 0.6 * start)
    };
    HOOVES.into_iter().fold(nostril(750.0).with(&nostril(2100.0), 0.7).overdriven(2.0), tread)
}

/// A puff of smoke, and the wavering flute that brings on a ghost in kabuki.
fn summon() -> Wave {
    let smoke = band(0.4, 0.9, |time| (600.0 + 1600.0 * fall(time, 0.1), swell(time, 0.02, 0.4) * fall(time, 0.2)));
    let (mut tone, mut waver) = (Sine::default(), Sine::default());
    let wail = Wave::from_fn(0.4, |time| {
        tone.next((415.0 + 520.0 * time) * (1.0 + 0.04 * waver.next(14.0))) * swell(time, 0.16, 0.4)
    });
    smoke.with(&hand_drum(420.0, 220.0, 0.03), 0.6).with_at(0.06, &wail.overdriven(1.5), 0.25)
}

fn pickup() -> Wave {
    hand_drum(A5, D6, 0.014).with_at(0.04, &steel(A6, 0.02), 0.8).with_at(0.08, &steel(D7, 0.045), 0.9)
}

/// The knock of the giant's skull, and then the ring of the bronze.
fn bell() -> Wave {
    bonsho(D3 / 2.0).with(&taiko(98.0, 0.06, 1.0), 0.5).with(&wood(330.0, 0.03), 0.4).overdriven(1.5)
}

/// The gas catches, and a jet of flame roars upwards.
fn flare() -> Wave {
    let jet = band(0.52, 0.8, |time| {
        let flutter = 1.0 + 0.3 * libm::sinf(170.0 * time) + 0.2 * libm::sinf(107.0 * time);
        (400.0 + 1200.0 * swell(time, 0.2, 0.7), flutter * swell(time, 0.06, 0.52))
    });
    jet.with(&hand_drum(170.0, 380.0, 0.035), 0.5).overdriven(2.0).with_at(0.08, &sparks(0.42, 14), 0.25)
}

/// "Ya-hoo!", over a flick of the koto, which tells it from the cry of an oni.
fn cheer() -> Wave {
    yelp(D5 * 0.75, 0.14, [EE, AH, AH])
        .with_at(0.16, &yelp(D5, 0.32, [OO, EH, EE]), 1.0)
        .with(&damped_koto(D5, 0.2), 0.5)
        .with_at(0.08, &damped_koto(A5, 0.2), 0.5)
        .with_at(0.16, &damped_koto(D6, 0.35), 0.6)
        .with_at(0.24, &steel(A6, 0.08), 0.4)
        .with_reverb(0.2)
}

/// The bar is lifted, the hinges groan, and the gate meets the wall.
fn door() -> Wave {
    let drag = band(0.62, 1.0, |time| (380.0, swell(time, 0.3, 0.62)));
    wood(410.0, 0.02)
        .with(&slap(1200.0, 0.01), 0.7)
        .with_at(0.07, &creak(0.6, 430.0, |time| 32.0 + 75.0 * swell(time, 0.4, 0.8)), 1.2)
        .with_at(0.07, &drag, 0.35)
        .with_at(0.66, &taiko(98.0, 0.055, 0.8), 0.9)
        .with_at(0.66, &wood(330.0, 0.03), 0.9)
        .overdriven(1.6)
        .with_reverb(0.2)
}

#[cfg(test)]
mod tests {
    use super::SOUNDS;
    use crate::engine::audio::testing::{assert_every_section_grows, clip, energy_on_a_phone};
    use crate::engine::audio::{Sound, Tune};

    #[test]
    fn blows_grow_louder_with_their_worth() {
        let blows = [Sound::BLOCK, Sound::STRIKE, Sound::CRUNCH, Sound::PARRY];
        let energies = blows.map(|sound| energy_on_a_phone(&clip(&[SOUNDS], sound)));
        assert!(energies.is_sorted_by(|lesser, greater| 1.5 * lesser < *greater), "{energies:?}");
    }

    #[test]
    fn every_section_of_both_tunes_grows_with_the_action() {
        assert_every_section_grows(Tune::KEEP, [0.2, 0.4, 0.85]);
        assert_every_section_grows(Tune::LORD, [0.4, 0.7, 1.0]);
    }
}
