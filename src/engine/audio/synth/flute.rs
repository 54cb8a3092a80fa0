//! The shinobue, a bamboo flute.

use super::filter::Filter;
use super::noise::Noise;
use super::signal::{Sine, fall};
use super::wave::Wave;

/// One long breath. The mixer cuts it to the length of the note.
pub fn flute(pitch: f32) -> Wave {
    let (mut tone, mut octave, mut vibrato) = (Sine::default(), Sine::default(), Sine::default());
    let mut noise = Noise::for_pitch(pitch);
    let (mut bore, mut edge) = (Filter::new(pitch, 14.0), Filter::new(3.0 * pitch, 2.0));
    Wave::from_fn(2.0, |time| {
        // The player scoops up to the note, and lets the vibrato in only once it has settled.
        let waver = vibrato.next(5.4) * ((time - 0.18) * 2.5).clamp(0.0, 1.0);
        let bent = pitch * (1.0 - 0.035 * fall(time, 0.022) + 0.007 * waver);
        let first = tone.next(bent);
        let third = first * (3.0 - 4.0 * first * first);
        let note = first + 0.24 * octave.next(2.0 * bent) + 0.16 * third;

        let air = noise.next();
        let breath = 0.9 * bore.band_pass(air) + (0.13 + 0.7 * fall(time, 0.04)) * edge.band_pass(air);
        let pressure = (1.0 - fall(time, 0.018)) * (0.75 + 0.25 * fall(time, 0.3)) * (1.0 + 0.1 * waver);
        (note + breath) * pressure
    })
    .normalised()
}
