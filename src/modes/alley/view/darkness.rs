//! The dark quarter's night, the courier's lantern, and what shows beyond its light.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, vec2};

use super::blocks::{CELL, corner, point};
use super::camera::Framing;
use super::landmarks::glow;
use super::runner::Snapshot;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::alley::rules::{BoneAlley, State, Tile};

const NIGHT: Colour = Colour::hex(0x080814);
const DEPTH: f32 = 0.94;
/// The radius of the light in metres, with his lantern out and with it full.
const RADII: [f32; 2] = [5.5, 12.0];
/// The light is whole out to this share of its radius.
const CORE: f32 = 0.55;
/// The light's middle is ahead of him by this share of its radius.
const LEAD: f32 = 0.32;
const EASING: f32 = 7.0;
const SEGMENTS: u8 = 32;
/// No screen reaches this far from the courier.
const FAR: f32 = 50.0 * CELL;
pub const FIREFLY: Colour = Colour::hex(0xC8F08C);

#[derive(Default)]
pub struct Lantern {
    /// How full the lantern looks, from 0 to 1.
    fullness: f32,
    /// The way that the light leans, from -1 to 1.
    lean: f32,
    /// The y of his last floor, and his height above it. The light rises by less, so that it still shows his landing.
    floor: f32,
    lift: f32,
}

impl Lantern {
    pub fn advance(&mut self, courier: &Snapshot, game: &BoneAlley, seconds: f32) {
        let left = game.tuning().props.map_or(0.0, |props| game.course().light_left().0 / props.lantern.burn.0);
        let kept = (-EASING * seconds).exp();
        self.fullness = (left as f32).sqrt().lerp(self.fullness, kept);
        self.lean = courier.facing.lerp(self.lean, kept);
        self.floor = if courier.is_grounded { courier.point.y } else { self.floor };
        self.lift = (self.floor - courier.point.y).clamp(0.0, 3.0 * CELL).lerp(self.lift, kept * kept);
    }

    /// The lantern floats at his shoulder while it burns, and shrinks as it burns down.
    pub fn draw(&self, canvas: &mut Canvas, courier: &Snapshot, time: f64) {
        if self.fullness > 0.05 {
            let middle = courier.point + vec2(-52.0 * self.lean, -112.0 + 4.0 * wave(phase(time, 1.2)));
            glow(canvas, middle, 1.3 * self.fullness, PERSIMMON.fade(0.7));
            let ink = Ink::AS_DRAWN.fade(progress(self.fullness, 0.05, 0.25));
            canvas.part(Part::PROP_LAMP, at(middle).turned(8.0 * self.lean).scaled(0.3 + 0.4 * self.fullness), ink);
        }
    }

    /// Covers all but a round pool, and then marks every edge and every skeleton, so that nothing is a blind guess.
    pub fn draw_darkness(
        &self,
        canvas: &mut Canvas,
        courier: &Snapshot,
        game: &BoneAlley,
        framing: Framing,
        time: f64,
    ) {
        let radius = RADII[0].lerp(RADII[1], self.fullness) * CELL;
        let middle = courier.point + vec2(LEAD * radius * self.lean, 0.7 * self.lift - CELL);
        let rings = [(CORE * radius, 0.0), (CORE.midpoint(1.0) * radius, 0.62), (radius, DEPTH), (FAR, DEPTH)];
        for segment in 0..SEGMENTS {
            let [from, to] =
                [segment, segment + 1].map(|it| Vec2::from_angle(TAU * f32::from(it) / f32::from(SEGMENTS)));
            let corner = |way: Vec2, (reach, depth): (f32, f32)| (middle + way * reach, NIGHT.fade(depth));
            for pair in rings.windows(2) {
                canvas.shaded([corner(from, pair[0]), corner(to, pair[0]), corner(to, pair[1]), corner(from, pair[1])]);
            }
        }
        let gloom = |place: Vec2| progress(place.distance(middle), CORE * radius, radius);
        draw_edges(canvas, game, framing, time);
        for skeleton in game.course().skeletons.iter().filter(|it| it.state != State::Dead) {
            let head = point(skeleton.at) + vec2(8.0 * skeleton.facing.sign() as f32, -86.0);
            if framing.seen().grown(CELL).contains(head) {
                for eye in [-9.0, 9.0].map(|x| head + vec2(x, 0.0)) {
                    glow(canvas, eye, 0.3, VERMILION.fade(gloom(head)));
                    canvas.part(Part::HALO, at(eye).scaled(4.5 / 125.0), GOLD.fade(gloom(head)));
                }
            }
            if let Some(bone) = skeleton.bone.map(|bone| point(bone.at)) {
                glow(canvas, bone, 0.5, WASHI.fade(gloom(bone)));
            }
        }
    }
}

/// A firefly sits on each end of each floor, and on each lower corner of a stall.
fn draw_edges(canvas: &mut Canvas, game: &BoneAlley, framing: Framing, time: f64) {
    let ([columns, rows], town) = (framing.cells(), game.town());
    let is_an_edge = |column, row| {
        let (below, above) = (town.tile(column, row - 1), town.tile(column, row));
        below.bears() && below != Tile::Ghostly && !above.is_solid() || above == Tile::Stall && !below.is_solid()
    };
    for (column, row) in columns.flat_map(|column| rows.clone().map(move |row| (column, row))) {
        if is_an_edge(column, row) != is_an_edge(column - 1, row) {
            let light = FIREFLY.fade(0.8 + 0.2 * wave(phase(time, 0.6) + scatter(column as u32, 61)));
            glow(canvas, corner(column, row), 0.36, light.fade(0.6));
            canvas.part(Part::HALO, at(corner(column, row)).scaled(3.5 / 125.0), light);
        }
    }
}
