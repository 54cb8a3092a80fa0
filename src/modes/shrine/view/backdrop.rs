//! What surrounds the map: a painted sky behind it, the tray that holds it, and the table beneath.

use glam::{Vec2, vec2};

use super::camera::Projection;
use super::seasons::Palette;
use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_PLUM, GOLD, NIGHT, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::world::landscape::{fuji, ridge, ridge_behind, stars};

/// The little of the shared scenery that the sky shows, and the halo of the count-in.
pub const SKY_SHEET: Sheet = Sheet::SCENERY.only(&[Part::FUJI, Part::FUJI_SNOW, Part::STAR, Part::HALO]);
/// The tray's depth in interface units.
const TRAY_DEPTH: f32 = 26.0;
const RIM: f32 = 4.5;
/// Fuji's height in art units.
const FUJI_HEIGHT: f32 = 326.0;

/// The map's corners, clockwise from the far left.
pub fn corners(projection: &Projection, (columns, rows): (i16, i16)) -> [Vec2; 4] {
    Rect { min: Vec2::ZERO, max: vec2(columns.into(), rows.into()) }.corners().map(|corner| projection.place(corner))
}

/// Draws only around the map, which will cover the rest.
pub fn draw_surroundings(
    canvas: &mut Canvas,
    [far_left, far_right, near_right, near_left]: [Vec2; 4],
    palette: &Palette,
) {
    let screen = canvas.viewport.ui;
    let (horizon, edge) = (far_left.y, near_left.y);
    if horizon > screen.min.y {
        draw_sky(canvas, Rect { min: screen.min, max: screen.max.with_y(horizon + 1.0) }, palette);
    }
    let [far, near] = [palette.hills[1], palette.hills[1].mix(NIGHT, 0.75)];
    for (side, far_corner, near_corner) in [(screen.min.x, far_left, near_left), (screen.max.x, far_right, near_right)]
    {
        canvas.shaded([
            (far_corner.with_x(side), far),
            (far_corner, far),
            (near_corner, near),
            (near_corner.with_x(side), near),
        ]);
    }
    canvas.gradient(Rect { min: screen.min.with_y(edge), max: screen.max.max(vec2(0.0, edge)) }, near, NIGHT);
    let front = Rect { min: near_left - vec2(RIM / 2.0, 0.0), max: near_right + vec2(RIM / 2.0, TRAY_DEPTH) };
    canvas.gradient(front, CEDAR, CEDAR.mix(SUMI, 0.55));
    canvas.line(front.at(0.0, 0.55), front.at(1.0, 0.55), 1.2, GOLD.fade(0.55));
    canvas.line(front.at(0.0, 1.0), front.max, 2.0, SUMI);
}

/// The rim hides the ragged ends of whatever lies at the edge of the map.
pub fn draw_rim(canvas: &mut Canvas, corners: [Vec2; 4]) {
    for (width, colour) in [(RIM + 2.4, SUMI), (RIM, CEDAR.mix(WASHI, 0.45))] {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let overlap = (to - from).normalize_or_zero() * width / 2.0;
            canvas.line(from - overlap, to + overlap, width, colour);
        }
    }
}

/// Draws petals, leaves, snow or fireflies over everything.
pub fn draw_drift(canvas: &mut Canvas, palette: &Palette, time: f64) {
    let (screen, (part, colour)) = (canvas.viewport.ui.grown(12.0), palette.drift);
    let (count, size) = if part == Part::FX_GLOW { (30, 0.07) } else { (12, 0.3) };
    for mote in 0..count {
        let fall = (scatter(mote, 1) + phase(time, 0.03 + 0.03 * f64::from(scatter(mote, 2)))).fract();
        let sway = wave(phase(time, 0.3) + scatter(mote, 3));
        let place = screen.at((scatter(mote, 4) + 0.25 * fall).fract(), fall) + vec2(9.0 * sway, 0.0);
        canvas.part(part, at(place).turned(70.0 * sway).scaled(size), colour.fade(0.85));
    }
}

fn draw_sky(canvas: &mut Canvas, sky: Rect, palette: &Palette) {
    canvas.gradient(sky, palette.sky[0], palette.sky[1]);
    // The landscape's pieces are drawn in scene units, which are half the size of interface units.
    let area = Rect { min: (sky.min - sky.max) * 2.0, max: Vec2::ZERO };
    let height = area.size().y.min(300.0);
    canvas.within(at(sky.max).scaled(0.5), |canvas| {
        stars(canvas, area, 0.0, if palette.is_dark { 1.0 } else { 0.0 });
        let summit = at(vec2(area.at(0.72, 0.0).x, -0.85 * height)).scaled(0.85 * height / FUJI_HEIGHT);
        let haze = palette.hills[0].mix(palette.sky[1], 0.25);
        fuji(canvas, summit, Ink::duotone(haze.mix(DEEP_PLUM, 0.4), haze), Ink::duotone(haze, WASHI.mix(haze, 0.2)));
        let [far, near] = [(0.42, 610.0), (0.2, 370.0)].map(|(rise, length)| {
            move |x: f32| -height * rise * (1.0 + 0.35 * wave(x / length) + 0.15 * wave(x / length * 2.7))
        });
        let hills = Rect { min: area.min.with_y(-height), ..area };
        ridge_behind(canvas, hills, 0.0, [palette.hills[0]; 2], far, near);
        ridge(canvas, hills, 0.0, [palette.hills[1]; 2], near);
    });
}
