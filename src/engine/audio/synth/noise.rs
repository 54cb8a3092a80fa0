//! Sounds with no pitch: slaps, rushing air, sparks and creaks.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::filter::Filter;
use super::signal::{RATE, fall, swell};
use super::wave::Wave;

/// White noise from -1 to 1, the same at every start-up.
pub struct Noise(Xoshiro256PlusPlus);

impl Noise {
    /// Seeding with the pitch gives each layer of a sound its own noise.
    pub fn for_pitch(pitch: f32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(pitch.to_bits().into()))
    }

    pub fn next(&mut self) -> f32 {
        self.0.random::<f32>() * 2.0 - 1.0
    }
}

/// A band of noise. `shape` gives the band's pitch and its gain at each moment.
pub fn band(seconds: f32, sharpness: f32, shape: impl Fn(f32) -> (f32, f32)) -> Wave {
    let mut noise = Noise::for_pitch(shape(0.0).0);
    // One filter alone lets through enough treble to hiss.
    let mut filters = [(); 2].map(|()| Filter::new(0.0, sharpness));
    Wave::from_fn(seconds, |time| {
        let (pitch, gain) = shape(time);
        gain * filters.iter_mut().fold(noise.next(), |sample, filter| filter.tune(pitch).band_pass(sample))
    })
    .normalised()
}

/// A short burst of noise, for the moment of an impact.
pub fn slap(pitch: f32, decay: f32) -> Wave {
    band(7.0 * decay, 0.7, |time| (pitch, fall(time, decay)))
}

/// Air that rushes past, gliding from one pitch to another.
pub fn whoosh(seconds: f32, crest: f32, from: f32, to: f32) -> Wave {
    band(seconds, 1.8, |time| (from * libm::powf(to / from, time / seconds), swell(time, crest, seconds)))
}

/// The thinning crackle of a firework.
pub fn sparks(seconds: f32, count: u16) -> Wave {
    let mut noise = Noise::for_pitch(seconds);
    (0..count)
        .fold(Wave::silence(seconds), |wave, index| {
            let progress = (f32::from(index) + 0.5 + 0.5 * noise.next()) / f32::from(count);
            let spark = slap(5500.0 + 2500.0 * noise.next(), 0.0015);
            wave.with_at(seconds * progress * (0.4 + 0.6 * progress), &spark, 1.0 - 0.85 * progress)
        })
        .normalised()
}

/// Timber that sticks and slips `slips(time)` times a second, and rings at `pitch` each time.
pub fn creak(seconds: f32, pitch: f32, slips: impl Fn(f32) -> f32) -> Wave {
    let mut noise = Noise::for_pitch(pitch);
    let mut timber = [1.0, 1.73, 2.9].map(|ratio| Filter::new(pitch * ratio, 12.0));
    let mut strain = 0.0;
    Wave::from_fn(seconds, |time| {
        strain += slips(time) / RATE;
        let mut slip = 0.0;
        if strain >= 1.0 {
            // No two slips let go of the same amount.
            strain = 0.08 * noise.next();
            slip = swell(time, 0.4 * seconds, seconds).sqrt();
        }
        timber.iter_mut().map(|partial| partial.band_pass(slip)).sum()
    })
    .overdriven(2.0)
}
