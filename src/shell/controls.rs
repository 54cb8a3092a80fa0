//! A screen lists its controls, and that one list is both drawn and hit, so what is drawn is what can be tapped.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{Affine2, Vec2, vec2};

use super::actions::Action;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::widgets::{self, Tone};

/// The side of the smallest control, in interface units.
pub const TARGET: f32 = 52.0;
const PRESSED_SCALE: f32 = 0.94;

pub type Controls = ArrayVec<Control, 32>;
/// A setting's value, in words.
pub type Reading = ArrayString<16>;

#[derive(Clone, Copy)]
pub struct Control {
    pub area: Rect,
    pub look: Look,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub enum Look {
    Plaque {
        icon: Part,
        label: Text,
        tone: Tone,
    },
    Round {
        icon: Part,
        caption: Option<Text>,
    },
    Ema {
        picture: Part,
        name: Text,
    },
    /// Names one of several things, and steps to the next.
    Chooser {
        label: Text,
    },
    Slider {
        icon: Part,
        label: Text,
        position: f32,
        reading: Reading,
    },
    Link {
        icon: Part,
        label: Text,
        reading: Reading,
    },
    Toggle {
        icon: Part,
        label: Text,
        on: bool,
    },
    /// Its screen or lobby draws it.
    Own,
}

impl Control {
    pub fn round(centre: Vec2, icon: Part, caption: Option<Text>, action: Action) -> Self {
        Self { area: Rect::around(centre, Vec2::splat(TARGET)), look: Look::Round { icon, caption }, action }
    }

    pub fn own(area: Rect, action: Action) -> Self {
        Self { area, look: Look::Own, action }
    }

    pub fn plaque(area: Rect, (icon, label, tone): (Part, Text, Tone), action: Action) -> Self {
        Self { area, look: Look::Plaque { icon, label, tone }, action }
    }

    /// At the top left of the safe area.
    pub fn back(safe: Rect) -> Self {
        Self::round(safe.min + vec2(32.0, 30.0), Part::ICON_BACK, None, Action::Back)
    }

    pub fn draw(&self, canvas: &mut Canvas, pressed: bool, time: f64) {
        let sinks = pressed && !matches!(self.look, Look::Slider { .. } | Look::Toggle { .. });
        canvas.within(sunk(self.area, sinks), |canvas| self.look.draw(canvas, self.area, time));
    }
}

impl Look {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, time: f64) {
        match self {
            Self::Plaque { icon, label, tone } => widgets::plaque(canvas, area, icon, label, tone),
            Self::Round { icon, caption } => widgets::round_button(canvas, area, icon, caption),
            Self::Ema { picture, name } => widgets::ema(canvas, area, picture, name, time),
            Self::Chooser { label } => widgets::chooser(canvas, area, label),
            Self::Slider { icon, label, position, reading } => {
                widgets::slider(canvas, area, (icon, label), position, &reading)
            }
            Self::Link { icon, label, reading } => widgets::link(canvas, area, (icon, label), &reading),
            Self::Toggle { icon, label, on } => widgets::toggle(canvas, area, (icon, label), on),
            Self::Own => {}
        }
    }
}

/// The placement of a control, which shrinks under a finger.
pub fn sunk(area: Rect, is_pressed: bool) -> Affine2 {
    let centre = area.centre();
    at(centre).scaled(if is_pressed { PRESSED_SCALE } else { 1.0 }).moved(-centre.x, -centre.y)
}

pub fn reading(value: impl Display) -> Reading {
    let mut reading = Reading::new();
    write!(reading, "{value}").ok();
    reading
}
