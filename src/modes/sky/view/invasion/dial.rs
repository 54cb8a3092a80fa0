//! A round token, with a ring about it that shows how much of its time is left.

use glam::{Affine2, Vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, SUMI, WASHI};
use crate::engine::graphics::motion::Placement;
use crate::engine::render::Ink;
use crate::engine::widgets::pie;

/// The token is 80 across.
pub fn draw(canvas: &mut Canvas, placement: Affine2, token: Part, left: f32, colour: Colour) {
    for (radius, colour) in [(54.0, WASHI), (50.0, SUMI)] {
        canvas.part(Part::HALO, placement.scaled(radius / 125.0), colour);
    }
    canvas.within(placement, |canvas| pie(canvas, Vec2::ZERO, 48.0, left, colour));
    canvas.part(token, placement, Ink::AS_DRAWN);
}
