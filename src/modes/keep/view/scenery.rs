//! The sky, the wall, the floor and the door of a stage.

use glam::{Vec2, vec2};

use super::sets;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, ROSE, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_in_out, hump, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::STAGE;
use crate::engine::render::Ink;

const WALL_FOOT: f32 = 215.0;
/// Where the sky has each of its three colours.
const SKY: [f32; 3] = [-345.0, 0.0, WALL_FOOT];
const TILE: Vec2 = vec2(400.0, 212.0);
const DOOR: Vec2 = vec2(STAGE.x / 2.0, WALL_FOOT);
const LEAF_WIDTH: f32 = 65.0;
/// Wider than the widest screen, and as low as the foreground leaves in view.
const SIDES: [f32; 2] = [-110.0, 1710.0];
const FLOOR_END: f32 = 900.0;

pub struct Set {
    pub sky: [Colour; 3],
    pub wall: Part,
    /// At the wall, and at the foot of the screen.
    pub floor: [Colour; 2],
    pub tile: Part,
    /// Behind the wall, and before it.
    pub far: &'static [Piece],
    pub near: &'static [Piece],
    /// Before the fighters: the first of a row, and how far apart they are.
    pub front: (Piece, f32),
}

/// A part, its x and y, and its scale. A negative scale mirrors it.
pub struct Piece(pub Part, pub f32, pub f32, pub f32);

pub struct Scenery {
    set: Set,
    pub cover: Part,
    /// What drifts through the air, and how fast it falls.
    motes: (Colour, f32),
}

const STAGES: [Scenery; 5] = [
    Scenery { set: sets::GATE, cover: Part::COVER_BALES, motes: (ROSE, 1.0) },
    Scenery { set: sets::GARDEN, cover: Part::COVER_ROCK, motes: (VERMILION, 0.8) },
    Scenery { set: sets::FORGE, cover: Part::COVER_ANVIL, motes: (PERSIMMON, -1.2) },
    Scenery { set: sets::CELLS, cover: Part::COVER_PILLAR, motes: (TEAL, -0.5) },
    Scenery { set: sets::SUMMIT, cover: Part::COVER_PILLAR, motes: (WASHI, 1.0) },
];

impl Scenery {
    /// `stage` is from 1.
    pub fn of(stage: u32) -> &'static Self {
        &STAGES[(stage as usize - 1) % STAGES.len()]
    }

    /// `door` is how far open that is, from 0 to 1.
    pub fn draw_behind(&self, canvas: &mut Canvas, door: f32, time: f64) {
        let set = &self.set;
        let band = |top, bottom| Rect { min: vec2(SIDES[0], top), max: vec2(SIDES[1], bottom) };
        canvas.gradient(band(SKY[0], SKY[1]), set.sky[0], set.sky[1]);
        canvas.gradient(band(SKY[1], SKY[2]), set.sky[1], set.sky[2]);
        draw_pieces(canvas, set.far, time);
        canvas.gradient(band(WALL_FOOT, STAGE.y), set.floor[0], set.floor[1]);
        canvas.fill(band(STAGE.y, FLOOR_END), set.floor[1]);
        for column in -1..=4_i8 {
            let foot = vec2(TILE.x * f32::from(column), WALL_FOOT);
            canvas.part(set.wall, at(foot), Ink::AS_DRAWN);
            for row in 0..3_u8 {
                canvas.part(set.tile, at(foot).moved(0.0, TILE.y * f32::from(row)), Ink::AS_DRAWN);
            }
        }
        let (shade, clear) = (set.sky[0].fade(0.3), set.sky[0].fade(0.0));
        canvas.gradient(band(WALL_FOOT, WALL_FOOT + 80.0), shade, clear);
        for (edge, inner) in [(SIDES[0], 240.0), (SIDES[1], STAGE.x - 240.0)] {
            let [a, b, c, d] = Rect { min: vec2(edge, WALL_FOOT), max: vec2(inner, FLOOR_END) }.corners();
            canvas.shaded([(a, shade), (b, clear), (c, clear), (d, shade)]);
        }
        draw_door(canvas, ease_in_out(door), time);
        draw_pieces(canvas, set.near, time);
    }

    pub fn draw_before(&self, canvas: &mut Canvas, time: f64) {
        let (Piece(part, first, y, scale), spacing) = self.set.front;
        for x in (0_u8..).map(|index| first + spacing * f32::from(index)).take_while(|&x| x < SIDES[1]) {
            canvas.part(part, at(vec2(x, y)).scaled(scale), Ink::AS_DRAWN);
        }
        let (colour, fall) = self.motes;
        for mote in 0..14 {
            let through = phase(time + 40.0 * f64::from(scatter(mote, 1)), 0.09);
            let start = vec2(scatter(mote, 2), scatter(mote, 3)) * STAGE;
            let drift = vec2(-260.0 * through + 24.0 * wave(3.0 * through), 330.0 * fall * (through - 0.5));
            let placement =
                at(start + drift).turned(700.0 * through).stretched(0.2 + 0.5 * wave(7.0 * through).abs(), 0.7);
            canvas.part(Part::FX_PETAL, placement, colour.fade(0.75 * hump(through)));
        }
    }
}

fn draw_pieces(canvas: &mut Canvas, pieces: &[Piece], time: f64) {
    for &Piece(part, x, y, scale) in pieces {
        let drift = if part == Part::CASTLE_MIST { 22.0 * wave(phase(time, 0.04) + x / 700.0) } else { 0.0 };
        canvas.part(part, at(vec2(x + drift, y)).stretched(scale, scale.abs()), Ink::AS_DRAWN);
    }
}

fn draw_door(canvas: &mut Canvas, open: f32, time: f64) {
    canvas.part(Part::DOOR_FRAME, at(DOOR), Ink::AS_DRAWN);
    if open > 0.0 {
        let light = Ink::from(GOLD.fade(open * (0.6 + 0.12 * wave(phase(time, 0.9))))).glowing();
        canvas.part(Part::FX_GLOW, at(DOOR).moved(0.0, -55.0).scaled(1.9), light);
        canvas.part(Part::FX_GLOW, at(DOOR).moved(0.0, 30.0).stretched(2.6, 1.0), light);
    }
    for side in [-1.0, 1.0] {
        let hinge = at(DOOR).moved(-side * LEAF_WIDTH, 0.0);
        canvas.part(Part::DOOR_LEAF, hinge.stretched(side * (1.0 - 0.82 * open), 1.0), Ink::AS_DRAWN);
    }
}
