//! The pieces that any backdrop is built from: sky, stars, sun, Fuji and hills.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

/// The width of a ridge's straight pieces.
const RIDGE_STEP: f32 = 25.0;
const PAPER_TILE: Vec2 = vec2(400.0, 360.0);

/// Fills `area` with bands that blend from each (height, colour) to the next. The first and last reach its edges.
pub fn gradient_bands(canvas: &mut Canvas, area: Rect, stops: &[(f32, Colour)]) {
    let (Some(&(_, first)), Some(&(_, last))) = (stops.first(), stops.last()) else { return };
    let mut above = (area.min.y, first);
    for &(y, colour) in stops.iter().chain(&[(area.max.y, last)]) {
        if y > above.0 {
            canvas.gradient(Rect { min: vec2(area.min.x, above.0), max: vec2(area.max.x, y) }, above.1, colour);
        }
        above = (y.max(above.0), colour);
    }
}

/// The fibres of the paper that the sky is printed on.
pub fn paper(canvas: &mut Canvas, area: Rect) {
    let tiles = (area.size() / PAPER_TILE).ceil().as_uvec2();
    for tile in (0..tiles.y).flat_map(|row| (0..tiles.x).map(move |column| vec2(column as f32, row as f32))) {
        canvas.part(Part::WASHI, at(area.min + tile * PAPER_TILE), WASHI.fade(0.7));
    }
}

/// Stars that twinkle slowly, and thin out towards the foot of `area`.
pub fn stars(canvas: &mut Canvas, area: Rect, time: f64, brightness: f32) {
    let count = if brightness > 0.0 { (area.size().element_product() / 7000.0) as u32 } else { 0 };
    for star in 0..count {
        let height = scatter(star, 2);
        let twinkle = 0.75 + 0.25 * wave(phase(time, 0.35) + scatter(star, 3));
        let placement = at(area.at(scatter(star, 1), height)).scaled(0.35 + 0.6 * scatter(star, 4).powi(2));
        canvas.part(Part::STAR, placement, WASHI.fade(brightness * twinkle * (1.0 - height * height)));
    }
}

/// Two rings of haze around a disc of radius 125.
pub fn halo(canvas: &mut Canvas, placement: Affine2, strength: f32) {
    canvas.part(Part::HALO, placement.scaled(1.38), WASHI.fade(0.09 * strength));
    canvas.part(Part::HALO, placement.scaled(1.18), WASHI.fade(0.14 * strength));
}

pub fn fuji(canvas: &mut Canvas, summit: Affine2, rock: Ink, snow: Ink) {
    canvas.part(Part::FUJI, summit, rock);
    canvas.part(Part::FUJI_SNOW, summit, snow);
}

/// A hill's silhouette across `area`, from `crest(x)` down to the area's foot. Its corners keep their place on the
/// hill as it scrolls by `scroll`, so the skyline does not shimmer.
pub fn ridge(canvas: &mut Canvas, area: Rect, scroll: f32, [top, foot]: [Colour; 2], crest: impl Fn(f32) -> f32) {
    let point = |step: i32| vec2(step as f32 * RIDGE_STEP - scroll, crest(step as f32 * RIDGE_STEP));
    let shade = |point: Vec2| top.mix(foot, (point.y - area.min.y) / area.size().y);
    let [first, last] = [area.min.x, area.max.x].map(|x| ((x + scroll) / RIDGE_STEP).floor() as i32);
    let mut left = point(first);
    for right in (first + 1..=last + 1).map(point) {
        let (left_ink, right_ink) = (shade(left), shade(right));
        canvas.shaded([
            (left, left_ink),
            (right, right_ink),
            (right.with_y(area.max.y), foot),
            (left.with_y(area.max.y), foot),
        ]);
        // There is no multisampling, so a sliver that fades upwards smooths the crest.
        let fringe = vec2(0.0, -1.4);
        canvas.shaded([
            (left + fringe, left_ink.fade(0.0)),
            (right + fringe, right_ink.fade(0.0)),
            (right, right_ink),
            (left, left_ink),
        ]);
        left = right;
    }
}
