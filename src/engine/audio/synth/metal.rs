//! Blades, gongs and bells.

use std::f32::consts::PI;

use super::noise::{Noise, band, slap};
use super::signal::fall;
use super::wave::Wave;

/// A partial's pitch, gain and decay, as ratios to the instrument's own.
type Partial = (f32, f32, f32);

/// Splits each partial in two, `beat` hertz apart at the lowest. Real metal is never even, and so it shimmers.
fn struck(pitch: f32, decay: f32, beat: f32, partials: &[Partial]) -> Wave {
    partials.iter().filter(|(ratio, ..)| pitch * ratio < 14_000.0).fold(
        Wave::silence(4.5 * decay),
        |wave, &(ratio, gain, life)| {
            wave.ring(pitch * ratio, gain, decay * life).ring((pitch + beat) * ratio, 0.45 * gain, decay * life)
        },
    )
}

/// A ringing blade. Its strongest partials are an octave and a fifth, so that it is in tune with the band.
pub fn steel(pitch: f32, decay: f32) -> Wave {
    const PARTIALS: [Partial; 6] =
        [(1.0, 1.0, 1.0), (1.5, -0.5, 0.8), (2.0, 0.5, 0.7), (2.76, -0.4, 0.45), (4.07, 0.3, 0.3), (5.4, -0.25, 0.2)];
    struck(pitch, decay, 5.0, &PARTIALS).normalised()
}

/// The hand gong of a festival band, beaten with a tip of antler.
pub fn kane(pitch: f32) -> Wave {
    const PARTIALS: [Partial; 5] =
        [(1.0, 1.0, 1.0), (1.68, -0.6, 0.7), (2.38, 0.7, 0.6), (3.41, -0.5, 0.4), (4.9, 0.3, 0.3)];
    struck(pitch, 0.075, 9.0, &PARTIALS).with(&slap(6000.0, 0.003), 1.2).normalised()
}

/// A temple gong.
pub fn gong(pitch: f32) -> Wave {
    const PARTIALS: [Partial; 11] = [
        (1.0, 0.7, 1.0),
        (2.0, -0.7, 1.0),
        (2.99, 1.0, 0.95),
        (4.02, -0.8, 0.8),
        (4.76, 0.6, 0.7),
        (6.03, -0.55, 0.6),
        (7.41, 0.45, 0.5),
        (9.17, -0.35, 0.4),
        (11.6, 0.3, 0.3),
        (14.9, -0.22, 0.2),
        (19.3, 0.15, 0.14),
    ];
    struck(pitch, 0.62, 1.1, &PARTIALS).with(&slap(900.0, 0.02), 2.0).overdriven(0.8).normalised()
}

/// A temple bell with a split in it. The two sides beat fast enough to sound like an alarm, and rattle as they meet.
pub fn cracked_bell(pitch: f32) -> Wave {
    const PARTIALS: [Partial; 8] = [
        (0.5, 0.4, 1.0),
        (1.0, -1.0, 1.3),
        (1.06, 0.5, 0.9),
        (2.09, 0.9, 1.1),
        (2.83, -0.8, 0.9),
        (4.21, 0.55, 0.6),
        (5.62, -0.4, 0.45),
        (7.9, 0.25, 0.3),
    ];
    let rattle = band(0.6, 3.0, |time| (2700.0, fall(time, 0.2) * libm::powf(libm::cosf(PI * 8.0 * time), 4.0)));
    struck(pitch, 0.23, 8.0, &PARTIALS)
        .normalised()
        .with(&slap(1100.0, 0.015), 0.7)
        .with(&rattle, 0.25)
        .overdriven(3.0)
        .normalised()
}

/// The great bell of a temple. A phone cannot play its hum, so the middle partials are loud and last nearly as long.
pub fn bonsho(pitch: f32) -> Wave {
    const PARTIALS: [Partial; 12] = [
        (1.0, 0.5, 1.2),
        (2.0, -0.6, 1.2),
        (3.0, 0.5, 1.0),
        (4.0, -0.7, 1.1),
        (5.34, 1.0, 1.0),
        (6.0, -0.8, 0.95),
        (8.03, 0.9, 0.95),
        (9.5, -0.7, 0.75),
        (12.7, 0.6, 0.6),
        (16.4, -0.45, 0.35),
        (21.3, 0.3, 0.12),
        (28.9, -0.25, 0.07),
    ];
    struck(pitch, 1.3, 0.4, &PARTIALS).cut_to(3.0)
}

/// A cluster of small pellet bells, shaken for `seconds`.
pub fn suzu(pitch: f32, seconds: f32) -> Wave {
    const PARTIALS: [Partial; 3] = [(1.0, 1.0, 1.0), (1.43, -0.6, 0.7), (2.1, 0.4, 0.5)];
    const JINGLES: u8 = 12;
    let mut noise = Noise::for_pitch(pitch);
    (0..JINGLES)
        .fold(Wave::silence(0.0), |wave, index| {
            let progress = (f32::from(index) + 0.4 + 0.4 * noise.next()) / f32::from(JINGLES);
            let jingle = struck(pitch * (1.0 + 0.16 * noise.next()), 0.04, 23.0, &PARTIALS).normalised();
            wave.with_at(seconds * progress, &jingle, 1.0 - 0.75 * progress)
        })
        .normalised()
}
