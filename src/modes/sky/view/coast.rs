//! The coast at night, behind and in front of the saucers.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::render::Ink;
use crate::world::landscape::{fuji, gradient_bands, halo, paper_sky, stars};

include_data!("sky/sets/coast");

const HORIZON: f32 = 560.0;
/// The top of the rock that the samurai stands on.
pub const PERCH: Vec2 = vec2(800.0, 655.0);
/// At the end the camera moves over, by this much at the rock, to make room for the results.
const ASIDE: f32 = 340.0;
const WAVE_LENGTH: f32 = 400.0;

#[derive(Clone, Copy)]
pub struct Coast {
    area: Rect,
    time: f64,
    pan: f32,
}

impl Coast {
    /// `aside` is how far the camera has moved over, from 0 to 1.
    pub fn new(in_view: Rect, time: f64, aside: f32) -> Self {
        Self { area: in_view.grown(MOST_SHAKE), time, pan: ASIDE * aside }
    }

    pub fn perch(self) -> Vec2 {
        PERCH - vec2(self.pan, 0.0)
    }

    /// Draws everything that is behind the saucers.
    pub fn draw_distance(self, canvas: &mut Canvas) {
        self.draw_sky(canvas);
        gradient_bands(canvas, Rect { min: self.area.min.with_y(HORIZON), ..self.area }, SEA);
        self.draw_pieces(canvas, ISLANDS, 0.0);
        canvas.part(Part::COAST_VILLAGE, at(vec2(self.area.max.x, 574.0)), Ink::AS_DRAWN);
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 580.0, 0.6, 0.0);
        self.draw_pieces(canvas, ROCKS, 0.0);
        self.draw_pieces(canvas, BOATS, 1.0);
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 614.0, 1.0, 0.3);
        let shimmer = wave(phase(self.time, 0.4));
        let glitter = at(vec2(MOON.x + 3.0 * shimmer, HORIZON + 1.0)).stretched(1.0 + 0.06 * shimmer, 1.0);
        canvas.part(Part::COAST_GLITTER, glitter, Ink::AS_DRAWN);
    }

    /// Draws the rock, and the waves that things sink behind.
    pub fn draw_shallows(self, canvas: &mut Canvas) {
        self.draw_waves(canvas, Part::COAST_WAVE_NEAR, 640.0, 1.0, 0.55);
        canvas.part(Part::COAST_ROCK, at(self.perch()), Ink::AS_DRAWN);
    }

    pub fn draw_shore(self, canvas: &mut Canvas) {
        // A tall screen sees more of the sea.
        for row in (0_u8..4).map(f32::from).take_while(|row| 664.0 + 56.0 * row < self.area.max.y) {
            let y = 684.0 + 56.0 * row;
            canvas.fill(Rect::from_corner(self.area.min.with_y(y + 40.0), self.area.size().with_y(60.0)), DEEP_WATER);
            self.draw_waves(canvas, Part::COAST_WAVE_NEAR, y, 1.0 + 0.12 * row, 0.1 + 0.45 * row);
        }
        let foot = vec2(self.area.min.x - 0.35 * self.pan, self.area.max.y.max(720.0));
        canvas.part(Part::COAST_PINE, at(foot), Ink::AS_DRAWN);
    }

    /// `bobbing` is 0 for land, and 1 for what floats.
    fn draw_pieces(self, canvas: &mut Canvas, pieces: Pieces, bobbing: f32) {
        let swell = phase(self.time, 0.22);
        for &(part, place, scale, nearness) in pieces {
            let placement = at(place + vec2(-self.pan * nearness, 2.0 * bobbing * wave(swell)));
            canvas.part(part, placement.turned(2.5 * bobbing * wave(swell + 0.25)).scaled(scale), Ink::AS_DRAWN);
        }
    }

    fn draw_sky(self, canvas: &mut Canvas) {
        let sky = Rect { max: self.area.max.with_y(HORIZON), ..self.area };
        paper_sky(canvas, sky, SKY);
        stars(canvas, sky, self.time, 0.7);
        let moon = at(MOON + vec2(0.0, 0.5 * self.area.min.y.min(0.0))).scaled(0.775);
        halo(canvas, moon.scaled(0.64), 1.0);
        canvas.part(Part::MOON, moon, Ink::AS_DRAWN);
        for &(part, y, start, hertz) in MISTS {
            let x = sky.grown(300.0).at((start + phase(self.time, hertz.into())).fract(), 0.0).x;
            canvas.part(part, at(vec2(x, y)), MIST.fade(0.3));
        }
        let summit = at(FUJI_SUMMIT - vec2(0.05 * self.pan, 0.0)).scaled(0.34);
        fuji(canvas, summit, FUJI_ROCK.into(), WASHI.fade(0.4).into());
    }

    /// A row of waves that rolls to and fro. `lag` sets it out of step with its neighbours.
    fn draw_waves(self, canvas: &mut Canvas, part: Part, y: f32, scale: f32, lag: f32) {
        let (roll, length) = (phase(self.time, 0.22) + lag, WAVE_LENGTH * scale);
        let shift = lag * length + 16.0 * scale * wave(roll) - self.pan * (y - HORIZON) / (PERCH.y - HORIZON);
        let (first, y) = (shift.rem_euclid(length) - 2.0 * length, y + 2.5 * scale * wave(roll + 0.25));
        let starts = (0_u8..).map(|tile| first + length * f32::from(tile));
        for x in starts.take_while(|&x| x < self.area.max.x).filter(|x| x + length > self.area.min.x) {
            canvas.part(part, at(vec2(x, y)).scaled(scale), Ink::AS_DRAWN);
        }
    }
}
