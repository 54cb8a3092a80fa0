//! What is drawn on the map to be read: ranges, health and the mark.

use glam::{Affine2, Vec2, vec2};

use super::camera::Projection;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, SUMI, VERMILION};
use crate::engine::graphics::motion::{Placement, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

const HEALTHY: Colour = Colour::hex(0x9BE070);
const RING_PIECES: u8 = 48;

/// Draws a circle of `radius` cells, with a glow on its inner side.
pub fn draw_range(canvas: &mut Canvas, projection: &Projection, centre: Vec2, radius: f32, colour: Colour) {
    let point = |piece: u8, radius: f32| {
        let turns = f32::from(piece) / f32::from(RING_PIECES);
        projection.place(centre + vec2(wave(turns + 0.25), wave(turns)) * radius)
    };
    let (inner, [bright, clear]) = ((radius - 0.7).max(0.0), [0.3, 0.0].map(|opacity| colour.fade(opacity)));
    for piece in 0..RING_PIECES {
        let (from, to) = (point(piece, radius), point(piece + 1, radius));
        canvas.shaded([(from, bright), (to, bright), (point(piece + 1, inner), clear), (point(piece, inner), clear)]);
        canvas.line(from, to, 3.6, SUMI.fade(0.45));
        canvas.line(from, to, 2.0, colour);
    }
}

/// Draws nothing at full health. `width` is in art units.
pub fn draw_health(canvas: &mut Canvas, centre: Affine2, width: f32, share: f32) {
    if share >= 1.0 {
        return;
    }
    let bar = Rect::around(centre.translation, vec2(width, 6.5) * centre.matrix2.x_axis.x.abs());
    let colour = match share {
        0.55.. => HEALTHY,
        0.25.. => GOLD,
        _ => VERMILION,
    };
    canvas.fill(bar.grown(1.0), SUMI);
    canvas.fill(Rect { max: bar.at(share.max(0.04), 1.0), ..bar }, colour);
}

/// Draws the target mark around something that is `height` art units high.
pub fn draw_mark(canvas: &mut Canvas, foot: Affine2, height: f32, time: f64) {
    let reticle = foot.moved(0.0, -height / 2.0).turned(90.0 * phase(time, 0.5)).scaled(height.max(60.0) / 72.0);
    canvas.part(Part::FX_TARGET, reticle, Ink::AS_DRAWN);
    canvas.part(Part::FX_POINTER, foot.moved(0.0, -height - 20.0 + 5.0 * wave(phase(time, 1.6))), Ink::AS_DRAWN);
}
