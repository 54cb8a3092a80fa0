//! The sky, the wall, the floor and the door of a stage.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, hump, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::SCENE;
use crate::engine::render::Ink;

include_data!("keep/sets/stages");

const WALL_FOOT: f32 = 215.0;
/// Where the sky has each of its three colours.
const SKY: [f32; 3] = [-345.0, 0.0, WALL_FOOT];
const TILE: Vec2 = vec2(400.0, 212.0);
const DOOR: Vec2 = vec2(SCENE.x / 2.0, WALL_FOOT);
const LEAF_WIDTH: f32 = 65.0;
/// The scenery is wider than the widest screen, and reaches as low as the foreground leaves in view.
const SIDES: [f32; 2] = [-110.0, 1710.0];
const FLOOR_END: f32 = 900.0;

const STAGES: [Scenery; 5] = [GATE, GARDEN, FORGE, CELLS, SUMMIT];

impl Scenery {
    /// Stages are numbered from 1.
    pub fn of(stage: u32) -> &'static Self {
        &STAGES[(stage as usize - 1) % STAGES.len()]
    }

    /// `door` is how far open the door is, from 0 to 1.
    pub fn draw_behind(&self, canvas: &mut Canvas, door: f32, time: f64) {
        let band = |top, bottom| Rect { min: vec2(SIDES[0], top), max: vec2(SIDES[1], bottom) };
        canvas.gradient(band(SKY[0], SKY[1]), self.sky[0], self.sky[1]);
        canvas.gradient(band(SKY[1], SKY[2]), self.sky[1], self.sky[2]);
        draw_pieces(canvas, self.far, time);
        canvas.gradient(band(WALL_FOOT, SCENE.y), self.floor[0], self.floor[1]);
        canvas.fill(band(SCENE.y, FLOOR_END), self.floor[1]);
        for column in -1..=4_i8 {
            let foot = vec2(TILE.x * f32::from(column), WALL_FOOT);
            canvas.part(self.wall, at(foot), Ink::AS_DRAWN);
            for row in 0..3_u8 {
                canvas.part(self.tile, at(foot).moved(0.0, TILE.y * f32::from(row)), Ink::AS_DRAWN);
            }
        }
        let (shade, clear) = (self.sky[0].fade(0.3), self.sky[0].fade(0.0));
        canvas.gradient(band(WALL_FOOT, WALL_FOOT + 80.0), shade, clear);
        for (edge, inner) in [(SIDES[0], 240.0), (SIDES[1], SCENE.x - 240.0)] {
            let [a, b, c, d] = Rect { min: vec2(edge, WALL_FOOT), max: vec2(inner, FLOOR_END) }.corners();
            canvas.shaded([(a, shade), (b, clear), (c, clear), (d, shade)]);
        }
        draw_door(canvas, ease_in_out(door), time);
        draw_pieces(canvas, self.near, time);
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas, time: f64) {
        let ((part, first, y, scale), spacing) = self.front;
        for x in (0..=u8::MAX).map(|index| first + spacing * f32::from(index)).take_while(|&x| x < SIDES[1]) {
            canvas.part(part, at(vec2(x, y)).scaled(scale), Ink::AS_DRAWN);
        }
        let (colour, fall) = self.motes;
        for mote in 0..14 {
            let through = phase(time + 40.0 * f64::from(scatter(mote, 1)), 0.09);
            let start = vec2(scatter(mote, 2), scatter(mote, 3)) * SCENE;
            let drift = vec2(-260.0 * through + 24.0 * wave(3.0 * through), 330.0 * fall * (through - 0.5));
            let placement =
                at(start + drift).turned(700.0 * through).stretched(0.2 + 0.5 * wave(7.0 * through).abs(), 0.7);
            canvas.part(Part::FX_PETAL, placement, colour.fade(0.75 * hump(through)));
        }
    }
}

fn draw_pieces(canvas: &mut Canvas, pieces: &[Piece], time: f64) {
    for &(part, x, y, scale) in pieces {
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
