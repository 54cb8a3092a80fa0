//! What the keep's garrison does, and the tell that comes before it.

use crate::engine::audio::synth::drums::{pon, taiko, wood};
use crate::engine::audio::synth::noise::{band, slap, whoosh};
use crate::engine::audio::synth::{Sine, Wave, fall, swell};

/// Two soft-edged pips on a note that no tune uses, above most of the flute's. With that room, they need not be harsh.
pub fn warn() -> Wave {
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
pub fn heave() -> Wave {
    let air = band(0.34, 2.0, |time| {
        let speed = swell(time, 0.11, 0.34);
        (280.0 + 520.0 * speed, speed * (1.0 + 0.35 * libm::sinf(250.0 * time)))
    });
    air.with(&whoosh(0.26, 0.11, 2000.0, 900.0), 0.25).driven(2.0)
}

/// The floor booms, and grit falls back on it.
pub fn slam() -> Wave {
    const GRIT: [(f32, f32); 4] = [(0.15, 1150.0), (0.22, 780.0), (0.31, 1420.0), (0.38, 930.0)];
    let rumble = band(0.55, 0.9, |time| (340.0 + 700.0 * fall(time, 0.05), fall(time, 0.17)));
    let boom = taiko(62.0, 0.11, 1.0)
        .with(&pon(520.0, 210.0, 0.06), 0.8)
        .with(&rumble, 1.9)
        .with(&slap(1600.0, 0.016), 1.0)
        .driven(3.0);
    GRIT.into_iter().fold(boom, |wave, (start, pitch)| wave.with_at(start, &wood(pitch, 0.007), 0.3 - 0.5 * start))
}

/// A snort, and two strides of a gallop.
pub fn stampede() -> Wave {
    const HOOVES: [(f32, f32); 6] =
        [(0.17, 430.0), (0.235, 520.0), (0.3, 380.0), (0.44, 450.0), (0.5, 550.0), (0.56, 400.0)];
    let nostril = |pitch: f32| {
        band(0.22, 2.5, |time| {
            (pitch * (1.0 - 1.6 * time), swell(time, 0.02, 0.22) * (1.0 + 0.9 * libm::sinf(290.0 * time)))
        })
    };
    let tread = |wave: Wave, (start, pitch): (f32, f32)| {
        let hoof = taiko(0.3 * pitch, 0.022, 0.8).with(&wood(pitch, 0.014), 1.0).driven(1.8);
        wave.with_at(start, &hoof, 0.55 + 0.6 * start)
    };
    HOOVES.into_iter().fold(nostril(750.0).with(&nostril(2100.0), 0.7).driven(2.0), tread)
}

/// A puff of smoke, and the wavering flute that brings on a ghost in kabuki.
pub fn summon() -> Wave {
    let smoke = band(0.4, 0.9, |time| (600.0 + 1600.0 * fall(time, 0.1), swell(time, 0.02, 0.4) * fall(time, 0.2)));
    let (mut tone, mut waver) = (Sine::default(), Sine::default());
    let wail = Wave::from_fn(0.4, |time| {
        tone.next((415.0 + 520.0 * time) * (1.0 + 0.04 * waver.next(14.0))) * swell(time, 0.16, 0.4)
    });
    smoke.with(&pon(420.0, 220.0, 0.03), 0.6).with_at(0.06, &wail.driven(1.5), 0.25)
}
