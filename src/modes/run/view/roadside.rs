//! What stands between the hills and the road: groves, gates, lanterns and a teahouse.

use glam::{Affine2, vec2};

use super::daylight;
use super::daylight::Hour;
use super::perspective::VERGE;
use super::roads::Road;
use super::strip::Strip;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, scatter};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

include_data!("run/sets/roadside");

/// The widths share no small multiple, so the same view seldom comes twice.
const FAR_GROVES: Strip = Strip { width: 4300.0, parallax: 0.2 };
const WAYSIDE: Strip = Strip { width: 8900.0, parallax: 0.42 };
const AVENUE: Strip = Strip { width: 2500.0, parallax: 0.5 };

/// `is_kept_low` leaves out the tall bamboo, which would hide a landmark.
pub fn draw_groves(canvas: &mut Canvas, road: &Road, scroll: f64, hour: Hour, area: Rect, is_kept_low: bool) {
    FAR_GROVES.place(
        scroll,
        area,
        FAR_BAMBOO.iter().copied().filter(|&(_, scale)| !is_kept_low || scale < 0.55),
        |x, scale| {
            bamboo(canvas, at(vec2(x, VERGE)), scale, hour.ink(road.far_grove));
        },
    );
    let haze = hour.colour(daylight::HAZE);
    let low_haze = Rect { min: area.min.with_y(VERGE - 100.0), max: area.max.with_y(VERGE) };
    canvas.gradient(low_haze, haze.fade(0.0), haze.fade(0.75));
}

pub fn draw_props(canvas: &mut Canvas, road: &Road, scroll: f64, hour: Hour, area: Rect, is_kept_low: bool) {
    WAYSIDE.place(scroll, area, PROPS.iter().enumerate().map(|(number, prop)| (prop.0, number)), |x, number| {
        draw_prop(canvas, road, hour, number, at(vec2(x, VERGE - 3.0)), is_kept_low);
    });
}

/// The props come round again after the last `number`.
pub fn draw_prop(canvas: &mut Canvas, road: &Road, hour: Hour, number: usize, root: Affine2, is_kept_low: bool) {
    let (stone, painted) = (hour.ink(daylight::STONEWORK), hour.ink(daylight::PAINTED));
    let ((_, prop, scale), lamplight) = (PROPS[number % PROPS.len()], hour.darkness());
    let foot = root.scaled(scale);
    match prop {
        // A road with a season has more of its own trees.
        Prop::Bamboo if scale < 0.95 && road.drift.is_some() => canvas.part(road.tree, foot, painted),
        Prop::Fence if road.drift.is_some() => canvas.part(road.tree, foot.scaled(0.62), painted.fade(0.8)),
        Prop::Bamboo if is_kept_low => {}
        Prop::Bamboo => bamboo(canvas, root, scale, hour.ink(road.grove)),
        Prop::Lantern => {
            canvas.part(Part::FX_GLOW, foot.moved(0.0, -47.0).scaled(1.1), GOLD.fade(0.8 * lamplight));
            canvas.part(Part::TORO, foot, stone);
            canvas.part(Part::TORO_LIGHT, foot, WASHI.mix(GOLD, 0.4 * lamplight));
        }
        Prop::Teahouse => {
            canvas.part(Part::TEAHOUSE, foot, stone);
            canvas.part(Part::TEAHOUSE_LIGHT, foot, WASHI.mix(GOLD, 0.6 * lamplight));
        }
        Prop::Torii => canvas.part(Part::TORII, foot, painted),
        Prop::Banner => canvas.part(Part::BANNER, foot, painted.fade(0.85)),
        Prop::Tree => canvas.part(road.tree, foot, painted),
        Prop::Fence => canvas.part(Part::FENCE, foot, stone.fade(0.55)),
        Prop::Statue => canvas.part(road.statue, foot, if road.drift.is_some() { painted } else { stone }),
    }
}

/// Draws rows of gates, each of which leads away from the road.
pub fn draw_avenue(canvas: &mut Canvas, scroll: f64, hour: Hour, area: Rect) {
    AVENUE.place(scroll, area, [(600.0, 5_u8), (1800.0, 3)], |x, gates| {
        for depth in (0..gates).rev().map(f32::from) {
            let foot = at(vec2(x + 46.0 * depth, VERGE - 2.0 * depth)).scaled(1.25 - 0.12 * depth);
            canvas.part(Part::TORII, foot, hour.ink(daylight::PAINTED).fade(1.0 - 0.13 * depth));
        }
    });
}

/// A stalk's size picks its shape and its lean.
fn bamboo(canvas: &mut Canvas, foot: Affine2, scale: f32, ink: Ink) {
    let stalk = (scale * 100.0) as u32;
    let part = if scatter(stalk, 1) < 0.5 { Part::BAMBOO_A } else { Part::BAMBOO_B };
    canvas.part(part, foot.moved(0.0, 6.0).turned(7.0 * scatter(stalk, 2) - 1.0).scaled(scale), ink);
}
