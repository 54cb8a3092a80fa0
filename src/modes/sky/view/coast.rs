//! The coast, behind and in front of the saucers.

use glam::{Vec2, vec2};

use super::hour::Hour;
use super::storm;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, phase, progress, wave};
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
const MOST_ROWS: u8 = 24;
/// The pine and the village follow the screen's edges, but come no nearer to the middle than this.
const NARROWEST: Rect = Rect { min: vec2(180.0, 0.0), max: vec2(1340.0, 0.0) };
/// The sky's bands are composed for this much of it. A taller sky stretches them.
const SKY_HEIGHT: f32 = 760.0;

#[derive(Clone, Copy)]
pub struct Coast {
    area: Rect,
    time: f64,
    pan: f32,
    hour: Hour,
}

impl Coast {
    /// `since_end` is zero while the game goes on.
    pub fn new(in_view: Rect, time: f64, since_end: f32, hour: Hour) -> Self {
        // The results of an upright screen are above the samurai, and not beside him.
        let pan = if in_view.is_upright() { 0.0 } else { ASIDE * ease_in_out(progress(since_end, 0.4, 1.3)) };
        Self { area: in_view.grown(MOST_SHAKE), time, pan, hour }
    }

    pub fn ink(self) -> Ink {
        self.hour.ink()
    }

    pub fn perch(self) -> Vec2 {
        PERCH - vec2(self.pan, 0.0)
    }

    /// Draws everything that is behind the saucers.
    pub fn draw_distance(self, canvas: &mut Canvas, calm: bool) {
        self.draw_sky(canvas, calm);
        gradient_bands(canvas, Rect { min: self.area.min.with_y(HORIZON), ..self.area }, &self.hour.sea_bands());
        self.draw_pieces(canvas, ISLANDS, 0.0);
        canvas.part(Part::COAST_VILLAGE, at(vec2(self.area.max.x.max(NARROWEST.max.x), 574.0)), self.hour.ink());
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 580.0, 0.6, 0.0);
        self.draw_pieces(canvas, ROCKS, 0.0);
        self.draw_pieces(canvas, BOATS, 1.0);
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 614.0, 1.0, 0.3);
        let shimmer = wave(phase(self.time, 0.4));
        let glitter = at(vec2(MOON.x + 3.0 * shimmer, HORIZON + 1.0)).stretched(1.0 + 0.06 * shimmer, 1.0);
        canvas.part(Part::COAST_GLITTER, glitter, self.hour.ink().fade(1.0 - self.hour.storm));
    }

    /// Draws the rock, and the waves that things sink behind.
    pub fn draw_shallows(self, canvas: &mut Canvas) {
        self.draw_waves(canvas, Part::COAST_WAVE_NEAR, 640.0, 1.0, 0.55);
        canvas.part(Part::COAST_ROCK, at(self.perch()), self.hour.ink());
    }

    pub fn draw_shore(self, canvas: &mut Canvas) {
        // A tall screen sees more of the sea.
        for row in (0_u8..MOST_ROWS).map(f32::from).take_while(|row| 664.0 + 56.0 * row < self.area.max.y) {
            let y = 684.0 + 56.0 * row;
            canvas.fill(
                Rect::from_corner(self.area.min.with_y(y + 40.0), self.area.size().with_y(60.0)),
                self.hour.sea[3].mix(SUMI, 0.15),
            );
            self.draw_waves(canvas, Part::COAST_WAVE_NEAR, y, 1.0 + 0.12 * row.min(4.0), 0.1 + 0.45 * row);
        }
        let foot = vec2(self.area.min.x.min(NARROWEST.min.x) - 0.35 * self.pan, self.area.max.y.max(720.0));
        canvas.part(Part::COAST_PINE, at(foot), self.hour.ink());
        storm::draw_rain(canvas, self.area, self.time, self.hour.storm);
    }

    /// `bobbing` is 0 for land, and 1 for what floats.
    fn draw_pieces(self, canvas: &mut Canvas, pieces: Pieces, bobbing: f32) {
        let swell = phase(self.time, 0.22);
        for &(part, place, scale, nearness) in pieces {
            let placement = at(place + vec2(-self.pan * nearness, 2.0 * bobbing * wave(swell)));
            canvas.part(part, placement.turned(2.5 * bobbing * wave(swell + 0.25)).scaled(scale), self.hour.ink());
        }
    }

    fn draw_sky(self, canvas: &mut Canvas, calm: bool) {
        let sky = Rect { max: self.area.max.with_y(HORIZON), ..self.area };
        let stretch = (sky.size().y / SKY_HEIGHT).max(1.0);
        paper_sky(canvas, sky, &self.hour.sky_bands().map(|(y, colour)| (HORIZON + stretch * (y - HORIZON), colour)));
        stars(canvas, sky, self.time, self.hour.stars);
        if self.hour.sun.y < HORIZON + 90.0 {
            let sun = at(self.hour.sun).scaled(0.62);
            halo(canvas, sun.scaled(0.7), progress(self.hour.sun.y, HORIZON + 90.0, HORIZON));
            canvas.part(Part::SUN, sun, Ink::duotone(VERMILION, GOLD));
        }
        let moon = at(MOON + vec2(0.0, 0.5 * self.area.min.y.min(0.0))).scaled(0.775);
        halo(canvas, moon.scaled(0.64), self.hour.moon.powi(3));
        canvas.part(Part::MOON, moon, Ink::AS_DRAWN.fade(self.hour.moon.powi(3)));
        for &(part, y, start, hertz) in MISTS {
            let x = sky.grown(300.0).at((start + phase(self.time, hertz.into())).fract(), 0.0).x;
            canvas.part(part, at(vec2(x, y)), self.hour.mist.fade(0.3));
        }
        let summit = at(FUJI_SUMMIT - vec2(0.05 * self.pan, 0.0)).scaled(0.34);
        fuji(
            canvas,
            summit,
            FUJI_ROCK.mix(self.hour.sky[3], 1.0 - self.hour.moon.max(0.6)).into(),
            WASHI.fade(0.4).into(),
        );
        storm::draw_clouds(canvas, sky, self.time, self.hour.storm, calm);
    }

    /// A row of waves that rolls to and fro. `lag` sets it out of step with its neighbours.
    fn draw_waves(self, canvas: &mut Canvas, part: Part, y: f32, scale: f32, lag: f32) {
        let (roll, length) = (phase(self.time, 0.22) + lag, WAVE_LENGTH * scale);
        let shift = lag * length + 16.0 * scale * wave(roll) - self.pan * (y - HORIZON) / (PERCH.y - HORIZON);
        let (first, y) = (shift.rem_euclid(length) - 2.0 * length, y + 2.5 * scale * wave(roll + 0.25));
        let starts = (0_u8..).map(|tile| first + length * f32::from(tile));
        for x in starts.take_while(|&x| x < self.area.max.x).filter(|x| x + length > self.area.min.x) {
            canvas.part(part, at(vec2(x, y)).scaled(scale), self.hour.ink());
        }
    }
}
