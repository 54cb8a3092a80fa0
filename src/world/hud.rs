//! The row along the top of a game: where it lies, the score, what multiplies it, and the clock.

use std::fmt::Display;

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::render::Ink;
use crate::engine::widgets::{PAUSE_CORNER, pie};

/// The distance from the top of the safe area to the middle of the row.
const ROW: f32 = 29.0;
const COUNT_SECONDS: f32 = 0.35;
const FIGURES_X: f32 = 38.0;

pub struct Row {
    pub left: Affine2,
    pub middle: Affine2,
    /// The row's right end is beside the pause button.
    pub right: Affine2,
}

impl Row {
    /// The row slides off the top soon after the game ends, and then this gives `None`.
    pub fn new(safe: Rect, since_end: f32) -> Option<Self> {
        let away = progress(since_end, 0.3, 0.6);
        let place = |x| at(vec2(x, safe.min.y + ROW - (safe.min.y + 110.0) * away));
        let [left, middle, right] = [safe.min.x + 12.0, safe.centre().x, safe.max.x - PAUSE_CORNER].map(place);
        (away < 1.0).then_some(Self { left, middle, right })
    }
}

/// The score as shown, which counts up to the real one.
pub struct Counter {
    from: u32,
    since: f64,
}

impl Counter {
    pub fn new() -> Self {
        Self { from: 0, since: f64::MIN }
    }

    /// The score has just become `points`, by gaining `gain`.
    pub fn count_up(&mut self, points: u32, gain: u32, time: f64) {
        (self.from, self.since) = (points.saturating_sub(gain), time);
    }

    /// This falls from 1, as points are won, to 0 once they are counted.
    pub fn excitement(&self, time: f64) -> f32 {
        1.0 - ease_out(progress(age(time, self.since), 0.0, COUNT_SECONDS))
    }

    /// Where the figures of this score end.
    pub fn end_of(points: u32) -> f32 {
        FIGURES_X + figures(WASHI).width(Grouped(points))
    }

    pub fn draw(&self, canvas: &mut Canvas, points: u32, time: f64) {
        let excitement = self.excitement(time);
        let style = figures(WASHI.mix(GOLD, excitement));
        let shown = points - (points.saturating_sub(self.from) as f32 * excitement) as u32;
        let length = (Self::end_of(points) + 10.0).max(120.0) / 270.0;
        canvas.part(Part::BRUSH_BAR, at(Vec2::ZERO).stretched(length, ART_TO_UI), SUMI);
        let coin = at(vec2(21.0, 0.0)).turned(14.0).scaled(ART_TO_UI * (0.95 + 0.35 * excitement));
        canvas.part(Part::COIN, coin, Ink::AS_DRAWN);
        canvas.text(Grouped(shown), vec2(FIGURES_X, 0.0), style);
    }
}

fn figures(colour: Colour) -> TextStyle {
    TextStyle::brush(29.0, colour).left()
}

/// Draws a count or a multiplier and its label under the score, enlarged by `swell`.
pub fn draw_under_the_score(canvas: &mut Canvas, number: impl Display, label: Text, colour: Colour, swell: f32) {
    canvas.within(at(vec2(6.0, 40.0)).turned(-4.0).scaled(1.0 + swell), |canvas| {
        let style = TextStyle::brush(32.0, colour).outlined().left();
        canvas.text(&number, Vec2::ZERO, style);
        let after = vec2(style.width(&number) + 7.0, 4.0);
        canvas.text(canvas.language.get(label), after, TextStyle::book(13.0, WASHI).outlined().left());
    });
}

/// The clock's origin is its right end, and its dial shows `share`. While time is short, `urgency` falls from 1 to 0 in
/// each second.
pub fn draw_clock(canvas: &mut Canvas, seconds: u32, urgency: Option<f32>, share: f32) {
    let style = TextStyle::brush(24.0, if urgency.is_some() { PERSIMMON } else { WASHI });
    let words = format_args!("{}:{:02}", seconds / 60, seconds % 60);
    let width = style.width(words);
    canvas.part(Part::BRUSH_BAR, at(vec2(-width - 48.0, 0.0)).stretched((width + 62.0) / 300.0, 0.42), SUMI);
    let beat = 1.0 + 0.2 * urgency.map_or(0.0, |tick| tick.powi(4));
    canvas.within(at(vec2(-width / 2.0 - 8.0, 0.0)).scaled(beat), |canvas| canvas.text(words, Vec2::ZERO, style));
    let dial = vec2(-width - 25.0, 0.0);
    canvas.part(Part::HALO, at(dial).scaled(10.0 / 125.0), WASHI);
    pie(canvas, dial, 7.6, share, VERMILION);
}
