//! The layout that these screens share: a panel, with a row of buttons under it.

use glam::{Vec2, vec2};

use crate::engine::graphics::rect::Rect;
use crate::shell::button::TARGET;
use crate::shell::layout::in_the_body;

const WIDTH: f32 = 420.0;
/// The row has room for a round button's caption.
const ROW: f32 = 72.0;

pub fn panel(safe: Rect, height: f32) -> Rect {
    let with_the_row = in_the_body(safe, vec2(WIDTH, height + ROW));
    Rect { max: with_the_row.max - vec2(0.0, ROW), ..with_the_row }
}

/// A place in the row, `x` from its left.
pub fn in_the_row(panel: Rect, x: f32) -> Vec2 {
    panel.at(0.0, 1.0) + vec2(x, 4.0 + TARGET / 2.0)
}

/// The place of a plaque in the left or the right half of the row.
pub fn halves(panel: Rect) -> [Rect; 2] {
    let width = panel.size().x;
    [0.25, 0.75].map(|share| Rect::around(in_the_row(panel, share * width), vec2(width / 2.0 - 8.0, TARGET)))
}
