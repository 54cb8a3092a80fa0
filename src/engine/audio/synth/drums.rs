//! Drums and wood blocks.

use super::noise::slap;
use super::signal::{Sine, fall};
use super::wave::Wave;

/// The partials of a round skin, as ratios to its lowest.
const SKIN_PARTIALS: [f32; 9] = [1.59, 2.14, 2.65, 3.16, 3.65, 4.23, 5.13, 6.21, 7.46];

/// A barrel drum. `force`, from 0 to 1, takes it from a padded beater to a full swing of an oak stick.
pub fn taiko(pitch: f32, decay: f32, force: f32) -> Wave {
    let mut sine = Sine::default();
    // The blow stretches the skin, so the note starts sharp and sinks.
    let boom = |time| sine.next(pitch * (1.0 + 0.9 * force * fall(time, 0.018))) * fall(time, decay);
    let mut wave = Wave::from_fn(5.0 * decay, boom);
    for (index, ratio) in SKIN_PARTIALS.into_iter().enumerate() {
        // Alternate signs keep the partials from peaking together.
        let sign = if index % 2 == 0 { -1.0 } else { 1.0 };
        wave = wave.ring(pitch * ratio, sign * (0.15 + 0.5 * force), 1.1 * decay / (0.6 + 0.5 * ratio));
    }
    wave.with(&slap(700.0, 0.02), 1.6 * force)
        .with(&slap(2400.0, 0.005), 1.4 * force)
        .overdriven(1.0 + 2.0 * force)
        .normalised()
}

/// The small, tightly roped drum that keeps time in a festival band.
pub fn shime(pitch: f32) -> Wave {
    Wave::silence(0.16)
        .ring(pitch, 1.0, 0.03)
        .ring(pitch * 1.59, 0.6, 0.02)
        .ring(pitch * 2.14, 0.45, 0.014)
        .ring(pitch * 2.92, 0.3, 0.01)
        .with(&slap(3800.0, 0.007), 1.1)
        .normalised()
}

/// A block or bar of hard wood.
pub fn wood(pitch: f32, decay: f32) -> Wave {
    Wave::silence(7.0 * decay)
        .ring(pitch, 1.0, decay)
        .ring(pitch * 1.47, 0.3, decay * 0.5)
        .ring(pitch * 2.76, 0.3, decay * 0.35)
        .with(&slap((pitch * 2.0).min(5000.0), 0.0015), 0.5)
        .normalised()
}

/// A hollow knock that slides from one pitch to another, like a squeezed hand drum.
pub fn hand_drum(from: f32, to: f32, decay: f32) -> Wave {
    let (mut low, mut high) = (Sine::default(), Sine::default());
    Wave::from_fn(6.0 * decay, |time| {
        let pitch = to + (from - to) * fall(time, 0.6 * decay);
        low.next(pitch) * fall(time, decay) + 0.4 * high.next(2.0 * pitch) * fall(time, 0.5 * decay)
    })
    .normalised()
}
