//! The settings that are sliders.

use super::save::{GameSpeed, Settings};
use crate::engine::graphics::motion::progress;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    Speed,
    Delay,
}

const SLOWEST: f32 = *GameSpeed::PERCENTAGES.start() as f32;
const FASTEST: f32 = *GameSpeed::PERCENTAGES.end() as f32;

impl Dial {
    /// From 0 to 1.
    pub fn position(self, settings: &Settings) -> f32 {
        match self {
            Self::Music => progress(settings.music, 0.0, 1.0),
            Self::Effects => progress(settings.effects, 0.0, 1.0),
            Self::Speed => progress(settings.speed.percentage().into(), SLOWEST, FASTEST),
            Self::Delay => progress(settings.delay.into(), 0.0, Settings::LONGEST_DELAY.into()),
        }
    }

    pub fn copy(self, from: &Settings, to: &mut Settings) {
        match self {
            Self::Music => to.music = from.music,
            Self::Effects => to.effects = from.effects,
            Self::Speed => to.speed = from.speed,
            Self::Delay => to.delay = from.delay,
        }
    }

    pub fn set(self, settings: &mut Settings, position: f32) {
        let in_tens = |value: f32| (value / 10.0).round() * 10.0;
        match self {
            Self::Music => settings.music = position,
            Self::Effects => settings.effects = position,
            Self::Speed => settings.speed = f64::from(in_tens(SLOWEST + position * (FASTEST - SLOWEST))).into(),
            Self::Delay => settings.delay = in_tens(position * f32::from(Settings::LONGEST_DELAY)) as u16,
        }
    }
}
