//! The sky, the wall, the floor and the banks in the corners of a stage.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::NIGHT;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, hump, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::SCENE;
use crate::engine::render::Ink;

include_data!("keep/sets/stages");

pub const WALL_FOOT: f32 = 215.0;
/// Where the sky has each of its three colours.
const SKY: [f32; 3] = [-345.0, 0.0, WALL_FOOT];
const TILE: Vec2 = vec2(400.0, 212.0);
/// One piece of kerb runs this far along the edge of a bank.
const KERB: Vec2 = vec2(92.0, 76.0);
const KERBS: u8 = 9;
/// The scenery is wider than the widest screen, and reaches as low as the foreground leaves in view.
pub const SIDES: [f32; 2] = [-110.0, 1710.0];
const FLOOR_END: f32 = 900.0;
/// A square screen whose scene is raised shows this far down.
const LOWEST: f32 = 1300.0;

const STAGES: [Scenery; 5] = [GATE, GARDEN, FORGE, CELLS, SUMMIT];

impl Scenery {
    /// Stages are numbered from 1.
    pub fn of(stage: u32) -> &'static Self {
        &STAGES[(stage as usize - 1) % STAGES.len()]
    }

    /// Each `arena` of a stage has one of its floors. What banks will cover of it is left out.
    pub fn draw_behind(&self, canvas: &mut Canvas, arena: usize, has_banks: bool, time: f64) {
        let bank_width = |y: f32| if has_banks { (y - WALL_FOOT) * KERB.x / KERB.y } else { 0.0 };
        let floor_at = |y: f32| [vec2(SIDES[0] + bank_width(y), y), vec2(SIDES[1] - bank_width(y), y)];
        let band = |top, bottom| Rect { min: vec2(SIDES[0], top), max: vec2(SIDES[1], bottom) };
        canvas.gradient(band(SKY[0], SKY[1]), self.sky[0], self.sky[1]);
        canvas.gradient(band(SKY[1], SKY[2]), self.sky[1], self.sky[2]);
        draw_pieces(canvas, self.far, time);
        for (top, bottom, far) in [(WALL_FOOT, SCENE.y, self.floor[0]), (SCENE.y, FLOOR_END, self.floor[1])] {
            let ([a, b], [d, c], near) = (floor_at(top), floor_at(bottom), self.floor[1]);
            canvas.shaded([(a, far), (b, far), (c, near), (d, near)]);
        }
        for column in -1..=4_i8 {
            let foot = vec2(TILE.x * f32::from(column), WALL_FOOT);
            canvas.part(self.wall, at(foot), Ink::AS_DRAWN);
            for corner in (0..3_u8).map(|row| foot + vec2(0.0, TILE.y * f32::from(row))) {
                let [left, right] = floor_at(corner.y);
                if corner.x + TILE.x > left.x && corner.x < right.x {
                    canvas.part(self.tile, at(corner), Ink::AS_DRAWN);
                }
            }
        }
        let (shade, clear) = (self.sky[0].fade(0.3), self.sky[0].fade(0.0));
        canvas.gradient(band(WALL_FOOT, WALL_FOOT + 80.0), shade, clear);
        for &(part, x, y, scale, tint, opacity) in self.floors[arena % self.floors.len()] {
            canvas.part(part, at(vec2(x, y)).stretched(scale, scale.abs()), tint.fade(opacity));
        }
        draw_pieces(canvas, self.near, time);
    }

    /// Draws the bank in the left corner.
    pub fn draw_bank(&self, canvas: &mut Canvas, time: f64) {
        let (top, [light, dark]) = (vec2(SIDES[0], WALL_FOOT), self.bank);
        let foot = top + KERB * f32::from(KERBS);
        canvas.shaded([(top, light), (foot, dark), (foot.with_x(top.x), dark), (top, light)]);
        (0..KERBS).for_each(|piece| canvas.part(self.kerb, at(top + KERB * f32::from(piece)), Ink::AS_DRAWN));
        draw_pieces(canvas, self.corner, time);
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas, time: f64) {
        canvas.fill(Rect { min: vec2(SIDES[0], FLOOR_END - 60.0), max: vec2(SIDES[1], LOWEST) }, NIGHT);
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
