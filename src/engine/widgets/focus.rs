//! What is shown to someone who plays without touching the screen.

use glam::{Vec2, vec2};

use super::signs::{pill, tile};
use crate::engine::controls::Controls;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{FOCUS_BLUE, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;

/// Four corners around whatever has the focus. They are of a blue that no button has, with a dark edge that shows on paper.
pub fn focus_mark(canvas: &mut Canvas, area: Rect) {
    let arm = (0.24 * area.size().min_element()).clamp(9.0, 18.0);
    for (colour, half_width) in [(SUMI, 4.3), (FOCUS_BLUE, 2.6)] {
        let bar = Rect { min: Vec2::ZERO, max: vec2(arm, 0.0) }.grown(half_width);
        for (corner, heading) in area.corners().into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
            for turn in [heading, heading + 90.0] {
                canvas.within(at(corner).turned(turn), |canvas| pill(canvas, bar, colour));
            }
        }
    }
}

/// The name of a key on a pale cap, or of a pad's button on a dark disc.
pub fn key_cap(canvas: &mut Canvas, centre: Vec2, name: &str, opacity: f32) {
    let is_round = canvas.controls == Controls::Gamepad;
    let style = TextStyle::book(13.0, if is_round { WASHI } else { SUMI }).fade(opacity);
    let cap = Rect::around(centre, vec2((style.width(name) + 9.0).max(19.0), 19.0));
    if is_round {
        pill(canvas, cap.grown(1.4), WASHI.fade(opacity * opacity));
        pill(canvas, cap, INDIGO.mix(SUMI, 0.5).fade(opacity));
    } else {
        tile(canvas, Rect { min: cap.min - 1.4, max: cap.max + vec2(1.4, 3.2) }, SUMI.fade(opacity * opacity));
        tile(canvas, cap, WASHI.fade(opacity));
    }
    canvas.text(name, centre, style);
}
