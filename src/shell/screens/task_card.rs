//! The card of a goal or a mission: what to do, in which mode, and how far the player has got.

use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;

pub const LARGEST_CARD: Vec2 = vec2(470.0, 80.0);
/// An upright card has room for two lines of words, and a row for its bar alone.
pub const UPRIGHT_CARD: Vec2 = vec2(470.0, 116.0);

pub struct TaskCard<W> {
    pub words: W,
    pub mode: Text,
    pub count: u32,
    pub target: u32,
    /// The width that is left clear at the left, for a picture.
    pub indent: f32,
}

impl<W: Display> TaskCard<W> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let Self { words, mode, count, target, indent } = self;
        widgets::card(canvas, area, WASHI);
        canvas.part(Part::ICON_PLAY, at(area.at(1.0, 0.5) - vec2(22.0, 0.0)).scaled(0.45), VERMILION);
        let (left, right) = (area.at(0.0, 0.5) + vec2(indent, 0.0), area.at(1.0, 0.5) - vec2(44.0, 0.0));
        let is_upright = canvas.viewport.is_upright();
        let (line, width) = (left - vec2(0.0, if is_upright { 22.0 } else { 13.0 }), area.max.x - left.x - 12.0);
        canvas.paragraph(words, line, TextStyle::book(16.0, SUMI).left(), width);

        let (small, row) = (TextStyle::book(13.0, CEDAR), vec2(0.0, 13.0));
        let so_far = format_args!("{} / {}", Grouped(count), Grouped(target));
        canvas.text(canvas.language.get(mode), left + row, small.left());
        canvas.text(so_far, right + row, small.right());
        let margins = match is_upright {
            true => [vec2(5.0, 21.0), vec2(-5.0, 21.0)],
            false => [vec2(104.0, 0.0), vec2(-(small.width(so_far) + 14.0).max(96.0), 0.0)],
        };
        let (start, end) = (left + row + margins[0], right + row + margins[1]);
        let bar = |share: f32| Rect { min: start, max: start.lerp(end, share.min(1.0)) }.grown(4.0);
        widgets::pill(canvas, bar(1.0).grown(1.5), SUMI);
        widgets::pill(canvas, bar(1.0), DEEP_WASHI);
        if count > 0 {
            widgets::pill(canvas, bar(count as f32 / target as f32), VERMILION);
        }
    }
}
