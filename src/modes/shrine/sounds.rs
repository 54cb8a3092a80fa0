//! Shrine Defence's own sound effects. Many towers sound at once, so each tower's sound is short and dry, and keeps to
//! its own band of pitch.

use crate::engine::audio::sounds;
use crate::engine::audio::synth::cry::{EE, EH, OO, yelp};
use crate::engine::audio::synth::drums::{hand_drum, taiko, wood};
use crate::engine::audio::synth::metal::{cracked_bell, steel};
use crate::engine::audio::synth::noise::{slap, sparks, whoosh};
use crate::engine::audio::synth::pitch::{A5, A6, D6, D7, G5};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

sounds! {
    visibility: pub(super),

    /// A tower is built.
    BUILD: build, peak -8.0, variation 0.03, Normal;
    /// A tower is repaired.
    REPAIR: repair, peak -9.0, variation 0.04, Normal;
    /// Coins change hands.
    SELL: sell, peak -12.0, variation 0.03, Normal;
    /// An enemy is picked as the target.
    MARK: mark, peak -13.0, variation 0.01, Normal;
    /// The fox tower fires.
    RAY: ray, peak -23.0, variation 0.006, Background;
    /// A mallet hits a tower.
    SMASH: smash, peak -10.0, variation 0.08, Normal;
    /// A beaten enemy burns away.
    BURN: burn, peak -19.0, variation 0.16, Background;
    /// An enemy drinks from a gourd.
    HEAL: heal, peak -14.0, variation 0.01, Normal;
    /// An enemy reaches the shrine.
    LEAK: leak, peak -4.0, variation 0.0, Vital;
}

/// Two pegs are knocked in, and the frame drops into place.
fn build() -> Wave {
    wood(G5, 0.014)
        .with_at(0.075, &wood(A5, 0.014), 0.9)
        .with_at(0.16, &taiko(130.0, 0.035, 0.7), 0.8)
        .with_at(0.16, &wood(G5 / 2.0, 0.024), 0.8)
        .overdriven(1.3)
        .with_reverb(0.12)
        .cut_to(0.32)
}

/// A light hammer on a nail, which rings higher as it goes in.
fn repair() -> Wave {
    let tap = |pitch| wood(pitch, 0.009).with(&steel(2.3 * pitch, 0.008), 0.4).with(&slap(600.0, 0.006), 0.4);
    tap(930.0).with_at(0.06, &tap(990.0), 0.75).with_at(0.12, &tap(1050.0), 0.8).with_at(0.18, &tap(1130.0), 1.0)
}

/// The start and pitch of each coin. The coins ring lower as they fall into the purse.
const COINS: [(f32, f32); 5] = [(0.0, 2790.0), (0.05, 2350.0), (0.085, 3130.0), (0.135, 2090.0), (0.17, 1760.0)];

fn sell() -> Wave {
    let drop = |wave: Wave, (start, pitch): (f32, f32)| wave.with_at(start, &steel(pitch, 0.028), 1.0 - 2.0 * start);
    COINS.into_iter().fold(Wave::silence(0.0), drop).with_at(0.2, &hand_drum(520.0, 340.0, 0.018), 0.55)
}

/// The tick starts just after the clip's fade-in, which would leave so short a sound lopsided.
fn mark() -> Wave {
    Wave::silence(0.0).with_at(0.0005, &wood(A6, 0.004).with(&hand_drum(A6, D7, 0.011), 0.8), 1.0)
}

/// Three tones flicker out of step. They have no attack, so that one ray runs into the next.
fn ray() -> Wave {
    let glimmer = |pitch: f32, rate: f32| {
        let (mut tone, mut flicker) = (Sine::default(), Sine::default());
        Wave::from_fn(0.26, |time| {
            tone.next(pitch * (1.0 - 0.06 * fall(time, 0.03)))
                * (1.0 + 0.6 * flicker.next(rate))
                * swell(time, 0.05, 0.26)
        })
    };
    glimmer(A5, 13.0)
        .with(&glimmer(D6, 17.0), 0.8)
        .with(&glimmer(A6, 23.0), 0.4)
        .with(&whoosh(0.2, 0.05, 2400.0, 3600.0), 0.3)
}

/// A mallet lands, and a plank splits.
fn smash() -> Wave {
    taiko(150.0, 0.04, 0.9)
        .with(&wood(340.0, 0.028), 1.0)
        .with(&slap(1100.0, 0.022), 1.0)
        .with_at(0.035, &wood(1270.0, 0.006), 0.4)
        .with_at(0.07, &wood(910.0, 0.008), 0.25)
        .overdriven(1.7)
}

/// A squeak, and paper that flares up.
fn burn() -> Wave {
    yelp(A5, 0.12, [OO, EH, EE]).with_at(0.04, &whoosh(0.23, 0.08, 900.0, 2800.0), 0.7).with_at(
        0.08,
        &sparks(0.18, 6),
        0.25,
    )
}

/// Three gulps, each higher as the gourd empties.
fn heal() -> Wave {
    hand_drum(300.0, 520.0, 0.02)
        .with_at(0.075, &hand_drum(340.0, 600.0, 0.02), 0.9)
        .with_at(0.15, &hand_drum(390.0, 700.0, 0.02), 0.8)
        .with_at(0.21, &steel(A6, 0.055), 0.7)
}

/// The bell is a tritone from the music's D, so that it cannot be taken for part of the tune.
fn leak() -> Wave {
    cracked_bell(415.3)
}

#[cfg(test)]
mod tests {
    use crate::engine::audio::Tune;
    use crate::engine::audio::testing::Instrument::{Flute, Kane, Koto};
    use crate::engine::audio::testing::instruments;

    #[test]
    fn the_player_builds_to_koto_and_flute_and_only_a_boss_brings_the_kane() {
        assert!(instruments(Tune::SHRINE, 0.2).iter().all(|instrument| [Koto, Flute].contains(instrument)));
        assert_eq!([0.7, 0.85].map(|intensity| instruments(Tune::SHRINE, intensity).contains(&Kane)), [false, true]);
    }
}
