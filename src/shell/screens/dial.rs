//! The settings that are sliders.

use std::ops::RangeInclusive;

use glam::FloatExt;

use crate::engine::graphics::motion::progress;
use crate::shell::context::Context;
use crate::shell::save::{GameSpeed, Settings};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    Speed,
    ScreenDelay,
    /// The delay of the route that the sound takes.
    SoundDelay {
        is_wireless: bool,
    },
}

impl Dial {
    /// The values at its two ends.
    fn ends(self) -> (f32, f32) {
        fn ends_of<T: Into<f32>>(range: RangeInclusive<T>) -> (f32, f32) {
            let (least, most) = range.into_inner();
            (least.into(), most.into())
        }
        match self {
            Self::Music | Self::Effects => (0.0, 1.0),
            Self::Speed => ends_of(GameSpeed::PERCENTAGES),
            Self::ScreenDelay => ends_of(Settings::DELAYS),
            Self::SoundDelay { .. } => ends_of(Settings::SOUND_DELAYS),
        }
    }

    pub fn value(self, settings: &Settings) -> f32 {
        match self {
            Self::Music => settings.music,
            Self::Effects => settings.effects,
            Self::Speed => settings.speed.percentage().into(),
            Self::ScreenDelay => settings.delay().into(),
            Self::SoundDelay { is_wireless } => settings.sound_delay(is_wireless).into(),
        }
    }

    /// From 0 to 1.
    pub fn position(self, settings: &Settings) -> f32 {
        let (least, most) = self.ends();
        progress(self.value(settings), least, most)
    }

    /// Follows a finger that holds the slider. Nothing is stored until it lifts.
    pub fn slide(self, position: f32, settings: &mut Settings) {
        let (least, most) = self.ends();
        self.set(least.lerp(most, position), settings);
    }

    pub fn store(self, value: f32, context: &mut Context) {
        context.change_setting(move |settings| self.set(value, settings));
    }

    fn set(self, value: f32, settings: &mut Settings) {
        match self {
            Self::Music => settings.music = value,
            Self::Effects => settings.effects = value,
            Self::Speed => settings.speed = f64::from((value / 10.0).round() * 10.0).into(),
            Self::ScreenDelay => settings.set_delay(value.into()),
            Self::SoundDelay { is_wireless } => settings.set_sound_delay(is_wireless, value.into()),
        }
    }
}
