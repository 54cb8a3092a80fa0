//! A mono sound under construction.

use std::f32::consts::TAU;

use super::filter::Filter;
use super::reverb::Reverb;
use super::signal::{RATE, fall};
use crate::engine::audio::clip::Clip;

/// This is 72 dB below full scale.
const INAUDIBLE: f32 = 0.000_25;

pub struct Wave(Vec<f32>);

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

impl Wave {
    pub fn silence(seconds: f32) -> Self {
        Self(vec![0.0; samples_in(seconds)])
    }

    pub fn from_fn(seconds: f32, mut sample_at: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples_in(seconds)).map(|index| sample_at(index as f32 / RATE)).collect())
    }

    /// Adds a dying sine: one partial of something struck or plucked.
    pub fn ring(mut self, pitch: f32, gain: f32, decay: f32) -> Self {
        // Turning a shrinking vector is far cheaper than a sine and an exponential for each sample.
        let (sin, cos) = libm::sincosf(TAU * pitch / RATE);
        let shrink = fall(1.0 / RATE, decay);
        let (sin, cos) = (sin * shrink, cos * shrink);
        let (mut x, mut y) = (gain, 0.0);
        for sample in self.0.iter_mut().take(samples_in(9.0 * decay)) {
            *sample += y;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
        self
    }

    pub fn with(self, layer: &Self, gain: f32) -> Self {
        self.with_at(0.0, layer, gain)
    }

    /// Mixes in `layer` from `start` on, growing to hold it.
    pub fn with_at(mut self, start: f32, layer: &Self, gain: f32) -> Self {
        let start = samples_in(start);
        self.0.resize(self.0.len().max(start + layer.0.len()), 0.0);
        for (sample, added) in self.0[start..].iter_mut().zip(&layer.0) {
            *sample += added * gain;
        }
        self
    }

    /// Brings the last quarter smoothly to nothing, and the peak to 1.
    pub fn normalised(self) -> Self {
        let tail = self.0.len() / 4;
        self.faded(0, tail).peaking_at(1.0)
    }

    /// Fades out to end at `seconds`, for a sound whose tail would hold a voice and memory but hardly be heard.
    pub fn cut_to(mut self, seconds: f32) -> Self {
        self.0.truncate(samples_in(seconds));
        self.normalised()
    }

    /// Squashes the peaks. The harmonics that this adds let a low sound carry on a phone's speaker.
    pub fn overdriven(self, drive: f32) -> Self {
        self.peaking_at(drive).map(|sample| sample / (1.0 + sample * sample).sqrt()).peaking_at(1.0)
    }

    /// Adds the reverberation of a small wooden hall, and time for it to die away.
    pub fn with_reverb(mut self, wetness: f32) -> Self {
        self.0.resize(self.0.len().max(samples_in(Reverb::TAIL)), 0.0);
        let mut reverb = Reverb::new();
        self.map(|sample| sample + wetness * reverb.echo(sample))
    }

    /// The clip starts and ends at zero and has no DC, so playing it never clicks.
    pub fn into_clip(self, peak: f32) -> Clip {
        let mut rumble = Filter::new(35.0, 0.7);
        let tail = self.0.len() / 8;
        let Self(mut samples) =
            self.map(|sample| rumble.high_pass(sample)).faded(samples_in(0.0003), tail).peaking_at(peak);
        // A tail that nobody can hear would only hold memory and a voice. A short sound keeps its own, in which
        // the filter settles.
        let heard = samples.iter().rposition(|sample| sample.abs() > INAUDIBLE).map_or(0, |last| last + 1);
        samples.truncate(heard.max(samples_in(0.25)));
        samples.push(0.0);
        Clip::new(&samples)
    }

    fn map(mut self, mut change: impl FnMut(f32) -> f32) -> Self {
        self.0.iter_mut().for_each(|sample| *sample = change(*sample));
        self
    }

    fn peaking_at(self, peak: f32) -> Self {
        let scale = peak / self.0.iter().fold(f32::EPSILON, |highest, sample| highest.max(sample.abs()));
        self.map(|sample| sample * scale)
    }

    fn faded(mut self, head: usize, tail: usize) -> Self {
        for (index, sample) in self.0.iter_mut().take(head).enumerate() {
            *sample *= index as f32 / head as f32;
        }
        for (index, sample) in self.0.iter_mut().rev().take(tail).enumerate() {
            *sample *= index as f32 / tail as f32;
        }
        self
    }
}
