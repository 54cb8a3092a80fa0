//! A voice: a buzzing throat, shaped into vowels by three resonances.

use super::filter::Filter;
use super::noise::Noise;
use super::signal::{RATE, Sine, fall, swell};
use super::wave::Wave;

/// The pitches of a mouth's resonances.
#[derive(Clone, Copy)]
pub struct Vowel([f32; 3]);

pub const AH: Vowel = Vowel([850.0, 1300.0, 2800.0]);
pub const EH: Vowel = Vowel([560.0, 2000.0, 2750.0]);
pub const EE: Vowel = Vowel([360.0, 2400.0, 3100.0]);
pub const OH: Vowel = Vowel([520.0, 880.0, 2600.0]);
pub const OO: Vowel = Vowel([360.0, 760.0, 2400.0]);

/// A yelp that leaps up to `pitch` and falls away, while the mouth moves through three vowels.
pub fn yelp(pitch: f32, seconds: f32, vowels: [Vowel; 3]) -> Wave {
    let mut noise = Noise::for_pitch(pitch);
    let mut mouth = [(5.0, 1.0), (8.0, -0.9), (10.0, 0.5)].map(|(sharpness, gain)| (Filter::new(0.0, sharpness), gain));
    let (mut wobble, mut growl) = (Sine::default(), Sine::default());
    let mut turns = 0.0;
    Wave::from_fn(seconds, |time| {
        let progress = time / seconds;
        let arc = 1.08 - 0.45 * fall(progress, 0.08) - 0.5 * progress * progress;
        let stride = pitch * arc * (1.0 + 0.07 * progress * wobble.next(13.0)) / RATE;
        turns += stride;
        if turns >= 1.0 {
            turns -= 1.0;
        }
        let rasp = 1.0 + 0.5 * fall(progress, 0.3) * growl.next(0.23 * pitch);
        let throat = sawtooth(turns, stride) * rasp + 0.15 * noise.next();

        // The middle vowel is reached early and lingers, as in "gyaaah".
        let (from, to, blend) = if progress < 0.2 {
            (vowels[0], vowels[1], progress / 0.2)
        } else {
            (vowels[1], vowels[2], (progress - 0.2) * (progress - 0.2) / 0.64)
        };
        let resonances = mouth.iter_mut().zip(from.0).zip(to.0);
        let voice: f32 = resonances
            .map(|(((filter, gain), from), to)| *gain * filter.tune(from + (to - from) * blend).band_pass(throat))
            .sum();
        voice * swell(progress, 0.06, 1.0).sqrt()
    })
    .overdriven(1.3)
}

/// A sawtooth whose drop is rounded over two samples, so that it does not alias.
fn sawtooth(turns: f32, stride: f32) -> f32 {
    let after = (1.0 - turns / stride).max(0.0);
    let before = (1.0 - (1.0 - turns) / stride).max(0.0);
    2.0 * turns - 1.0 + after * after - before * before
}
