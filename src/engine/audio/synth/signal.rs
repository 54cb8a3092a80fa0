//! Units, envelopes and an oscillator.

use crate::engine::audio::SAMPLE_RATE;

pub const RATE: f32 = SAMPLE_RATE as f32;

/// The frequency of a MIDI key.
pub fn hertz(key: u8) -> f32 {
    440.0 * libm::exp2f((f32::from(key) - 69.0) / 12.0)
}

pub fn from_decibels(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

/// An envelope that starts at 1 and dies away.
pub fn fall(time: f32, decay: f32) -> f32 {
    // The floor keeps clear of denormal numbers, which are slow.
    libm::expf(-(time / decay).min(30.0))
}

/// An envelope that rises to 1 at `crest` and is back to 0 at `end`, with no corners.
pub fn swell(time: f32, crest: f32, end: f32) -> f32 {
    let height = (time / crest).min((end - time) / (end - crest)).max(0.0);
    height * height * (3.0 - 2.0 * height)
}

/// A sine oscillator whose pitch may change at every sample.
#[derive(Default)]
pub struct Sine {
    turns: f32,
}

impl Sine {
    pub fn next(&mut self, pitch: f32) -> f32 {
        let sample = libm::sinf(std::f32::consts::TAU * self.turns);
        self.turns += pitch / RATE;
        if self.turns >= 1.0 {
            self.turns -= 1.0;
        }
        sample
    }
}
