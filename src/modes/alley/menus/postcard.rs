//! The card on which a menu shows a print.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

pub const SHEETS: SheetList = &[(Sheet::SCENERY, 0.8), (Sheet::SKYLINE, 1.0), (Sheet::POSTCARDS, 1.4)];
/// The size of a print, in art units.
const PRINT: Vec2 = vec2(280.0, 130.0);
/// The margin around it.
const BORDER: f32 = 7.0;

/// Draws a print at the top of a card, above `words` of height, and returns the print's area.
pub fn draw_print(canvas: &mut Canvas, card: Rect, print: Part, words: f32, ink: Ink) -> Rect {
    let scale = ((card.size() - vec2(0.0, words) - 2.0 * BORDER) / PRINT).min_element();
    let area = Rect::around(card.at(0.5, 0.0) + vec2(0.0, BORDER + PRINT.y * scale / 2.0), PRINT * scale);
    canvas.part(print, at(area.centre()).scaled(scale), ink);
    area
}
