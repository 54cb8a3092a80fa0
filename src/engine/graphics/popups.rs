//! Words that jump out of something, rise and fade.

use glam::{Affine2, Vec2, vec2};

use super::canvas::Canvas;
use super::motion::{Placement, age, at, ease_out, overshoot, progress};
use super::rect::Rect;
use super::strings::Text;
use super::text::TextStyle;
use crate::engine::sim::Pool;

const LIFE_SECONDS: f32 = 0.75;
const RISE: f32 = 46.0;
/// A popup starts within this area, so that it stays on every screen and below the HUD.
const ROOM: Rect = Rect { min: vec2(100.0, 210.0), max: vec2(1500.0, 640.0) };
const CLEARANCE: Vec2 = vec2(80.0, 50.0);

#[derive(Clone, Copy)]
pub enum Words {
    Points(u32),
    Times(u32),
    Number(u32),
    Loss(u32),
    Plain(Text),
    Filled(Text, u32),
}

struct Popup {
    words: Words,
    style: TextStyle,
    from: Vec2,
    born: f64,
}

pub struct Popups(Pool<Popup>);

impl Popups {
    pub fn new() -> Self {
        Self(Pool::new(12))
    }

    /// The popup's place is in scene units.
    pub fn add(&mut self, words: Words, style: TextStyle, from: Vec2, born: f64) {
        self.add_anywhere(words, style, from.clamp(ROOM.min, ROOM.max), born);
    }

    pub fn add_anywhere(&mut self, words: Words, style: TextStyle, from: Vec2, born: f64) {
        // One popup on top of another would read as a single, wrong number, so the older one is removed.
        self.0.retain(|popup| (popup.from - from).abs().cmpgt(CLEARANCE).any());
        self.0.spawn_over_oldest(Popup { words, style, from, born });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        self.draw_through(canvas, time, at);
    }

    /// `place` says where a starting point lies, and at what scale.
    pub fn draw_through(&self, canvas: &mut Canvas, time: f64, place: impl Fn(Vec2) -> Affine2) {
        for popup in self.0.iter().filter(|popup| age(time, popup.born) < LIFE_SECONDS) {
            let through = age(time, popup.born) / LIFE_SECONDS;
            let centre = place(popup.from).moved(0.0, -RISE * ease_out(through));
            let size = 0.5 + 0.5 * overshoot(progress(through, 0.0, 0.2));
            let style = popup.style.outlined().fade(progress(through, 1.0, 0.75));
            canvas.within(centre.turned(-6.0).scaled(size), |canvas| match popup.words {
                Words::Points(points) => canvas.text(format_args!("+{points}"), Vec2::ZERO, style),
                Words::Times(times) => canvas.text(format_args!("×{times}!"), Vec2::ZERO, style),
                Words::Number(number) => canvas.text(number, Vec2::ZERO, style),
                Words::Loss(number) => canvas.text(format_args!("-{number}"), Vec2::ZERO, style),
                Words::Filled(text, number) => canvas.text(canvas.language.fill(text, number), Vec2::ZERO, style),
                Words::Plain(text) => canvas.text(canvas.language.get(text), Vec2::ZERO, style),
            });
        }
    }
}
