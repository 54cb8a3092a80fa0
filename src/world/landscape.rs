//! The pieces that any backdrop is built from: sky, stars, sun, Fuji and hills.

use glam::{Affine2, Vec2, uvec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

/// The width of a ridge's straight pieces.
const RIDGE_STEP: f32 = 25.0;
/// A ridge goes this far behind a nearer one, whose corners are not above its own.
const OVERLAP: f32 = 1.5;
const PAPER_TILE: Vec2 = vec2(400.0, 360.0);

/// Fills `area` with bands that blend from each (height, colour) to the next. The first and last reach its edges.
pub fn gradient_bands(canvas: &mut Canvas, area: Rect, stops: &[(f32, Colour)]) {
    for_each_band(area, stops, |band, top, bottom| canvas.gradient(band, top, bottom));
}

/// The same bands, printed on paper whose fibres show. The paper is opaque and takes the bands' colours as its ink, so
/// the sky is covered only once.
pub fn paper_sky(canvas: &mut Canvas, area: Rect, stops: &[(f32, Colour)]) {
    for_each_band(area, stops, |band, top, bottom| {
        let ink = |point: Vec2| {
            let colour = top.mix(bottom, progress(point.y, band.min.y, band.max.y));
            Ink::duotone(colour, colour.mix(WASHI, 0.7))
        };
        let [first, last] = [band.min, band.max].map(|corner| ((corner - area.min) / PAPER_TILE).as_uvec2());
        for tile in (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| uvec2(column, row))) {
            let [origin, end] = [tile, tile + 1].map(|tile| area.min + tile.as_vec2() * PAPER_TILE);
            canvas.cropped(Part::WASHI, origin, Rect { min: origin.max(band.min), max: end.min(band.max) }, ink);
        }
    });
}

fn for_each_band(area: Rect, stops: &[(f32, Colour)], mut draw: impl FnMut(Rect, Colour, Colour)) {
    let (Some(&(_, first)), Some(&(_, last))) = (stops.first(), stops.last()) else { return };
    let mut above = (area.min.y, first);
    for &(y, colour) in stops.iter().chain(&[(area.max.y, last)]) {
        let cut_short = |y| (area.max.y, above.1.mix(colour, progress(area.max.y, above.0, y)));
        let (y, colour) = if y > area.max.y { cut_short(y) } else { (y, colour) };
        if y > above.0 {
            draw(Rect { min: vec2(area.min.x, above.0), max: vec2(area.max.x, y) }, above.1, colour);
        }
        above = (y.max(above.0), colour);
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
    canvas.part(Part::HALO_RINGS, placement, WASHI.fade(strength));
}

pub fn fuji(canvas: &mut Canvas, summit: Affine2, rock: Ink, snow: Ink) {
    canvas.part(Part::FUJI, summit, rock);
    canvas.part(Part::FUJI_SNOW, summit, snow);
}

/// A hill's silhouette across `area`, from `crest(x)` down to the area's foot. Its corners keep their place on the
/// hill as it scrolls by `scroll`, so the skyline does not shimmer.
pub fn ridge(canvas: &mut Canvas, area: Rect, scroll: f32, colours: [Colour; 2], crest: impl Fn(f32) -> f32) {
    ridge_behind(canvas, area, scroll, colours, crest, |_| area.max.y);
}

/// A ridge that stops where something nearer will hide it, which is from `skyline(x)` down. That x does not scroll.
pub fn ridge_behind(
    canvas: &mut Canvas,
    area: Rect,
    scroll: f32,
    [top, foot]: [Colour; 2],
    crest: impl Fn(f32) -> f32,
    skyline: impl Fn(f32) -> f32,
) {
    let post = |step: i32| {
        let point = vec2(step as f32 * RIDGE_STEP - scroll, crest(step as f32 * RIDGE_STEP));
        let (ink, base) = (top.mix(foot, (point.y - area.min.y) / area.size().y), skyline(point.x) + OVERLAP);
        if base >= area.max.y {
            return [(point, ink), (point.with_y(area.max.y), foot)];
        }
        [(point, ink), (point.with_y(base.max(point.y)), ink.mix(foot, progress(base, point.y, area.max.y)))]
    };
    let [first, last] = [area.min.x, area.max.x].map(|x| ((x + scroll) / RIDGE_STEP).floor() as i32);
    let mut before = post(first);
    for after in (first + 1..=last + 1).map(post) {
        canvas.shaded([before[0], after[0], after[1], before[1]]);
        let [(left, left_ink), (right, right_ink)] = [before[0], after[0]];
        // There is no multisampling, so a sliver that fades upwards smooths the crest.
        let fringe = vec2(0.0, -1.4);
        canvas.shaded([
            (left + fringe, left_ink.fade(0.0)),
            (right + fringe, right_ink.fade(0.0)),
            (right, right_ink),
            (left, left_ink),
        ]);
        before = after;
    }
}
