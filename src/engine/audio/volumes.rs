//! The player's volume settings.

/// Slider positions, from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// The amplitude for a slider position. Squaring makes half way sound about half as loud.
pub(super) fn amplitude(position: f32) -> f32 {
    if position > 0.0 { position.min(1.0) * position.min(1.0) } else { 0.0 }
}

impl Volumes {
    pub const FULL: Self = Self { music: 1.0, effects: 1.0 };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_position_gives_an_amplitude_between_silence_and_unity() {
        assert_eq!([-1.0, f32::NAN, 0.0, 0.5, 1.0, 7.0].map(amplitude), [0.0, 0.0, 0.0, 0.25, 1.0, 1.0]);
    }
}
