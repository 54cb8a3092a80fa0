//! The horagai, a conch shell blown like a horn.

use std::f32::consts::TAU;

use super::filter::Filter;
use super::noise::Noise;
use super::signal::{RATE, Sine, fall, swell};
use super::wave::Wave;

/// One call. It starts on `low`, breaks up to `high` a third of the way through, and sags as the breath runs out.
pub fn conch(low: f32, high: f32, seconds: f32) -> Wave {
    let mut noise = Noise::for_pitch(low);
    let (mut shell, mut waver) = (Filter::new(900.0, 1.6), Sine::default());
    let (leap, mut turns) = (seconds / 3.0, 0.0);
    Wave::from_fn(seconds, |time| {
        let note = high + (low - high) * fall((time - leap).max(0.0), 0.014);
        let slack = 0.12 * fall(time, 0.05) + 0.12 * fall(seconds - time, 0.09);
        turns = (turns + note * (1.0 - slack + 0.005 * waver.next(6.0)) / RATE).fract();
        // The lips lose the note for a moment as it breaks.
        let breath = swell(time, 0.45 * seconds, seconds).sqrt() * (1.0 - 0.55 * fall((time - leap).abs(), 0.02));
        // A sine that bends its own phase grows brassy, the more so the harder it is blown.
        let lips = libm::sinf(TAU * turns + (0.7 + 1.1 * breath) * libm::sinf(TAU * turns));
        breath * (0.6 * lips + shell.band_pass(lips + 0.35 * noise.next()))
    })
    .overdriven(1.2)
}
