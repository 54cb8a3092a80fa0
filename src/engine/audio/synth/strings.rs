//! Plucked strings, built harmonic by harmonic so that they are exactly in tune.

use std::f32::consts::PI;

use super::noise::{Noise, slap};
use super::signal::fall;
use super::wave::Wave;

/// Each harmonic's pitch and gain, for a string plucked at `place` along its length.
fn harmonics(pitch: f32, place: f32, dullness: f32) -> impl Iterator<Item = (f32, f32)> {
    let mut noise = Noise::for_pitch(pitch);
    (1..=(7500.0 / pitch) as u16).map(f32::from).map(move |number| {
        // Random signs spread the energy through each cycle, which leaves more headroom.
        (pitch * number, noise.next().signum() * libm::sinf(PI * number * place) / libm::powf(number, dullness))
    })
}

/// A banjo-like lute whose plectrum hits the skin as well as the string.
pub fn shamisen(pitch: f32) -> Wave {
    let mut wave = Wave::silence(0.7);
    for (pitch, gain) in harmonics(pitch, 0.13, 0.85) {
        wave = wave.ring(pitch, gain, 0.2 / (1.0 + pitch / 1500.0));
        // Sawari: the string rattles on the neck, so a band of treble swells after the pluck and outlasts it.
        let buzz = 0.9 * gain * fall((pitch - 2800.0).abs(), 1200.0);
        if buzz.abs() > 0.004 {
            wave = wave.ring(pitch + 2.5, buzz, 0.17).ring(pitch + 2.5, -buzz, 0.03);
        }
    }
    wave.normalised().with(&slap(2200.0, 0.004), 0.6).with(&slap(520.0, 0.01), 0.3).overdriven(1.1)
}

/// A long zither: rounder than the shamisen, and slower to fade.
pub fn koto(pitch: f32) -> Wave {
    damped_koto(pitch, 1.3)
}

/// A koto note that a finger stops after `seconds`. The shorter it is, the quicker it is to make.
pub fn damped_koto(pitch: f32, seconds: f32) -> Wave {
    harmonics(pitch, 0.18, 1.35)
        .fold(Wave::silence(seconds), |wave, (pitch, gain)| wave.ring(pitch, gain, 0.5 / (1.0 + pitch / 1100.0)))
        .normalised()
        .with(&slap(3000.0, 0.002), 0.2)
        .normalised()
}
