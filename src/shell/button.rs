//! A screen lists its buttons, and that one list is both drawn and hit, so what is drawn is what can be tapped.

use std::fmt::{Display, Write};

use arrayvec::{ArrayString, ArrayVec};
use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::widgets::{self, Tone};
use crate::shell::layout::in_the_bar;
use crate::shell::rope::hanging_plaque;

/// The side of the smallest button, in interface units.
pub const TARGET: f32 = 52.0;
const PRESSED_SCALE: f32 = 0.94;

pub type Buttons<A> = ArrayVec<Button<A>, 40>;
/// A setting's value, in words.
pub type Reading = ArrayString<20>;

#[derive(Clone, Copy)]
pub struct Button<A> {
    pub area: Rect,
    pub look: Look,
    /// A button with no action of its own does what the Back key does.
    pub action: Option<A>,
    /// Whether it acts as the finger lands, and not as it lifts.
    pub is_instant: bool,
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
    /// A wooden tablet with a picture, which hangs from a rope.
    HangingPlaque {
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
    /// The screen draws the button, in `Screen::draw_button`.
    Custom,
}

impl<A> Button<A> {
    pub fn new(area: Rect, look: Look, action: A) -> Self {
        Self { area, look, action: Some(action), is_instant: false }
    }

    pub fn custom(area: Rect, action: A) -> Self {
        Self::new(area, Look::Custom, action)
    }

    pub fn round(centre: Vec2, icon: Part, caption: Option<Text>, action: A) -> Self {
        Self::new(Rect::around(centre, Vec2::splat(TARGET)), Look::Round { icon, caption }, action)
    }

    pub fn plaque(area: Rect, (icon, label, tone): (Part, Text, Tone), action: A) -> Self {
        Self::new(area, Look::Plaque { icon, label, tone }, action)
    }

    /// The Back button, at the left of the bar.
    pub fn back(safe: Rect) -> Self {
        let area = Rect::around(in_the_bar(safe, 32.0), Vec2::splat(TARGET));
        Self { area, look: Look::Round { icon: Part::ICON_BACK, caption: None }, action: None, is_instant: false }
    }

    /// The buttons, at these centres, that turn to the pages before and after `page`, where there are any.
    pub fn page_turns(
        [before, after]: [Vec2; 2],
        page: usize,
        pages: usize,
        turn_to: fn(usize) -> A,
    ) -> impl Iterator<Item = Self> {
        let earlier = page.checked_sub(1).map(|page| Self::round(before, Part::ICON_PREVIOUS, None, turn_to(page)));
        let later = (page + 1 < pages).then(|| Self::round(after, Part::ICON_NEXT, None, turn_to(page + 1)));
        earlier.into_iter().chain(later)
    }

    /// A button shrinks under a finger, unless it shows the press in a way of its own.
    pub fn placement(&self, is_pressed: bool) -> Affine2 {
        let shrinks = is_pressed && !matches!(self.look, Look::Slider { .. } | Look::Toggle { .. });
        let centre = self.area.centre();
        at(centre).scaled(if shrinks { PRESSED_SCALE } else { 1.0 }).moved(-centre.x, -centre.y)
    }
}

impl Look {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, time: f64) {
        match self {
            Self::Plaque { icon, label, tone } => widgets::plaque(canvas, area, icon, label, tone),
            Self::Round { icon, caption } => widgets::round_button(canvas, area, icon, caption),
            Self::HangingPlaque { picture, name } => hanging_plaque(canvas, area, picture, name, time),
            Self::Chooser { label } => widgets::chooser(canvas, area, label),
            Self::Slider { icon, label, position, reading } => {
                widgets::slider(canvas, area, (icon, label), position, &reading)
            }
            Self::Link { icon, label, reading } => widgets::link(canvas, area, (icon, label), &reading),
            Self::Toggle { icon, label, on } => widgets::toggle(canvas, area, (icon, label), on),
            Self::Custom => {}
        }
    }
}

pub fn reading(value: impl Display) -> Reading {
    let mut reading = Reading::new();
    write!(reading, "{value}").ok();
    reading
}

/// The area for a button at the right of the bar.
pub fn corner(safe: Rect) -> Rect {
    Rect::around(in_the_bar(safe, -74.0), vec2(136.0, TARGET))
}

/// The areas of Cancel and of the answer, under a dialog's panel.
pub fn dialog_buttons(panel: Rect) -> [Rect; 2] {
    let size = vec2(panel.size().x / 2.0 - 10.0, TARGET + 2.0);
    [-1.0, 1.0].map(|side: f32| Rect::around(panel.at(0.5, 1.0) + vec2(side * (size.x / 2.0 + 7.0), 34.0), size))
}
