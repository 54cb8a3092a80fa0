//! What is shown to someone who plays without touching the screen.

use glam::{Vec2, vec2};

use super::signs::pill;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;

/// Four gold corners around whatever has the focus. Their dark edge shows on paper, and their gold on the night.
pub fn focus_mark(canvas: &mut Canvas, area: Rect) {
    let arm = (0.24 * area.size().min_element()).clamp(9.0, 18.0);
    for (colour, half_width) in [(SUMI, 3.9), (GOLD, 2.1)] {
        let bar = Rect { min: Vec2::ZERO, max: vec2(arm, 0.0) }.grown(half_width);
        for (corner, heading) in area.corners().into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
            for turn in [heading, heading + 90.0] {
                canvas.within(at(corner).turned(turn), |canvas| pill(canvas, bar, colour));
            }
        }
    }
}
