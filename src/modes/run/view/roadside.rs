//! What stands between the hills and the road: groves, gates, lanterns and a teahouse.

use glam::{Affine2, vec2};

use super::daylight as shades;
use super::daylight::Hour;
use super::roads::Road;
use super::strip::Strip;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::motion::{Placement, at, scatter};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

/// The widths share no small multiple, so the same view seldom comes twice.
const FAR_GROVES: Strip = Strip { width: 4300.0, parallax: 0.2 };
const WAYSIDE: Strip = Strip { width: 8900.0, parallax: 0.42 };
const AVENUE: Strip = Strip { width: 2500.0, parallax: 0.5 };

/// The x and the scale of each far stalk.
const FAR_BAMBOO: [(f32, f32); 9] = [
    (30.0, 0.75),
    (92.0, 0.68),
    (140.0, 0.8),
    (196.0, 0.6),
    (240.0, 0.52),
    (2500.0, 0.5),
    (2545.0, 0.64),
    (2610.0, 0.56),
    (2660.0, 0.44),
];

#[derive(Clone, Copy)]
enum Prop {
    Bamboo(f32),
    Lantern,
    Torii,
    Fence,
    Figure,
    Banner,
    Teahouse,
    Tree(f32),
}

/// From back to front.
const PROPS: &[(f32, Prop)] = {
    use Prop::*;
    &[
        (8.0, Bamboo(1.1)),
        (62.0, Bamboo(0.92)),
        (118.0, Bamboo(0.98)),
        (150.0, Lantern),
        (630.0, Fence),
        (850.0, Fence),
        (1134.0, Torii),
        (1040.0, Lantern),
        (1228.0, Lantern),
        (1360.0, Fence),
        (1500.0, Fence),
        (2250.0, Tree(1.0)),
        (2400.0, Figure),
        (2440.0, Figure),
        (2480.0, Figure),
        (3150.0, Fence),
        (3290.0, Lantern),
        (3950.0, Banner),
        (4130.0, Teahouse),
        (4290.0, Banner),
        (4400.0, Fence),
        (5200.0, Bamboo(0.8)),
        (5260.0, Bamboo(1.0)),
        (5330.0, Figure),
        (6050.0, Lantern),
        (6250.0, Banner),
        (6340.0, Banner),
        (6500.0, Torii),
        (6750.0, Lantern),
        (7350.0, Tree(0.8)),
        (7560.0, Tree(1.1)),
        (7720.0, Fence),
        (8300.0, Lantern),
    ]
};

pub fn draw(canvas: &mut Canvas, road: &Road, scroll: f64, hour: Hour, area: Rect, ground: f32) {
    FAR_GROVES.place(scroll, area, FAR_BAMBOO, |x, scale| {
        bamboo(canvas, at(vec2(x, ground)), scale, hour.ink(road.far_grove));
    });
    let haze = hour.colour(shades::HAZE);
    let low_haze = Rect { min: area.min.with_y(ground - 100.0), max: area.max.with_y(ground) };
    canvas.gradient(low_haze, haze.fade(0.0), haze.fade(0.75));

    let (stone, painted) = (hour.ink(shades::STONEWORK), hour.ink(shades::PAINTED));
    let lamplight = hour.darkness();
    WAYSIDE.place(scroll, area, PROPS.iter().copied(), |x, prop| {
        let foot = at(vec2(x, ground - 3.0));
        match prop {
            // A road with a season has more of its own trees.
            Prop::Bamboo(scale @ ..0.95) if road.drift.is_some() => canvas.part(road.tree, foot.scaled(scale), painted),
            Prop::Fence if road.drift.is_some() => canvas.part(road.tree, foot.scaled(0.62), painted.fade(0.8)),
            Prop::Bamboo(scale) => bamboo(canvas, foot, scale, hour.ink(road.grove)),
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
            Prop::Tree(scale) => canvas.part(road.tree, foot.scaled(scale), painted),
            Prop::Fence => canvas.part(Part::FENCE, foot, stone.fade(0.55)),
            Prop::Figure => canvas.part(road.figure, foot, if road.drift.is_some() { painted } else { stone }),
        }
    });
}

/// Rows of gates, each going back from the road.
pub fn draw_avenue(canvas: &mut Canvas, scroll: f64, hour: Hour, area: Rect, ground: f32) {
    AVENUE.place(scroll, area, [(600.0, 5_u8), (1800.0, 3)], |x, gates| {
        for depth in (0..gates).rev().map(f32::from) {
            let foot = at(vec2(x + 46.0 * depth, ground - 2.0 * depth)).scaled(1.25 - 0.12 * depth);
            canvas.part(Part::TORII, foot, hour.ink(shades::PAINTED).fade(1.0 - 0.13 * depth));
        }
    });
}

/// A stalk's size picks its shape and its lean.
fn bamboo(canvas: &mut Canvas, foot: Affine2, scale: f32, ink: Ink) {
    let stalk = (scale * 100.0) as u32;
    let part = if scatter(stalk, 1) < 0.5 { Part::BAMBOO_A } else { Part::BAMBOO_B };
    canvas.part(part, foot.moved(0.0, 6.0).turned(7.0 * scatter(stalk, 2) - 1.0).scaled(scale), ink);
}
