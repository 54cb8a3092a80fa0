//! The night coast where the hollow boats are said to have come ashore.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, INDIGO, NIGHT, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::render::Ink;
use crate::world::landscape::{bokashi, fuji, halo, paper, stars};

const HORIZON: f32 = 560.0;
const SKY: [(f32, Colour); 5] = [
    (0.0, Colour::hex(0x14153A)),
    (168.0, NIGHT),
    (347.0, INDIGO),
    (476.0, Colour::hex(0x554C8E)),
    (HORIZON, Colour::hex(0xA07FAE)),
];
const SEA: [(f32, Colour); 4] =
    [(HORIZON, Colour::hex(0x6F6CAC)), (586.0, Colour::hex(0x414C92)), (632.0, INDIGO), (720.0, NIGHT)];
/// The colour at the foot of the near waves.
const DEEP: Colour = Colour::hex(0x1B1E4A);
const MOON: Vec2 = vec2(575.0, 168.0);
/// The top of the rock that he stands on.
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

    /// Everything behind the saucers.
    pub fn draw_distance(self, canvas: &mut Canvas) {
        self.draw_sky(canvas);
        let place = |x: f32, y: f32, nearness: f32| at(vec2(x - self.pan * nearness, y));
        bokashi(canvas, Rect { min: self.area.min.with_y(HORIZON), ..self.area }, &SEA);
        canvas.part(Part::COAST_ISLAND_A, place(760.0, HORIZON, 0.1), Ink::AS_DRAWN);
        canvas.part(Part::COAST_ISLAND_A, place(1230.0, HORIZON, 0.1).scaled(0.6), Ink::AS_DRAWN);
        canvas.part(Part::COAST_ISLAND_B, place(290.0, HORIZON + 1.0, 0.1), Ink::AS_DRAWN);
        canvas.part(Part::COAST_VILLAGE, place(self.area.max.x, 574.0, 0.0), Ink::AS_DRAWN);
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 580.0, 0.6, 0.0);
        canvas.part(Part::COAST_WEDDED_ROCKS, place(400.0, 606.0, 0.7).scaled(0.9), Ink::AS_DRAWN);
        let swell = phase(self.time, 0.22);
        let boat = place(1230.0, 612.0 + 2.0 * wave(swell), 0.7).turned(2.5 * wave(swell + 0.25));
        canvas.part(Part::COAST_BOAT, boat, Ink::AS_DRAWN);
        self.draw_waves(canvas, Part::COAST_WAVE_FAR, 614.0, 1.0, 0.3);
        let shimmer = wave(phase(self.time, 0.4));
        let glitter = at(vec2(MOON.x + 3.0 * shimmer, HORIZON + 1.0)).stretched(1.0 + 0.06 * shimmer, 1.0);
        canvas.part(Part::COAST_GLITTER, glitter, Ink::AS_DRAWN);
    }

    /// The waves that things sink behind, and the rock.
    pub fn draw_shallows(self, canvas: &mut Canvas) {
        self.draw_waves(canvas, Part::COAST_WAVE_NEAR, 640.0, 1.0, 0.55);
        canvas.part(Part::COAST_ROCK, at(self.perch()), Ink::AS_DRAWN);
    }

    pub fn draw_shore(self, canvas: &mut Canvas) {
        // A tall screen sees more of the sea.
        for row in (0_u8..4).map(f32::from).take_while(|row| 664.0 + 56.0 * row < self.area.max.y) {
            let y = 684.0 + 56.0 * row;
            canvas.fill(Rect::from_corner(self.area.min.with_y(y + 40.0), self.area.size().with_y(60.0)), DEEP);
            self.draw_waves(canvas, Part::COAST_WAVE_NEAR, y, 1.0 + 0.12 * row, 0.1 + 0.45 * row);
        }
        let foot = vec2(self.area.min.x - 0.35 * self.pan, self.area.max.y.max(720.0));
        canvas.part(Part::COAST_PINE, at(foot), Ink::AS_DRAWN);
    }

    fn draw_sky(self, canvas: &mut Canvas) {
        let sky = Rect { max: self.area.max.with_y(HORIZON), ..self.area };
        bokashi(canvas, sky, &SKY);
        stars(canvas, sky, self.time, 0.7);
        let moon = at(MOON + vec2(0.0, 0.5 * self.area.min.y.min(0.0))).scaled(0.775);
        halo(canvas, moon.scaled(0.64), 1.0);
        canvas.part(Part::MOON, moon, Ink::AS_DRAWN);
        for (part, y, start, hertz) in [(Part::MIST_B, 212.0, 0.36, 0.003), (Part::MIST_A, 452.0, 0.58, 0.002)] {
            let x = sky.grown(300.0).at((start + phase(self.time, hertz)).fract(), 0.0).x;
            canvas.part(part, at(vec2(x, y)), Colour::hex(0x8478B8).fade(0.3));
        }
        let summit = at(vec2(1040.0 - 0.05 * self.pan, HORIZON - 84.0)).scaled(0.34);
        fuji(canvas, summit, Colour::hex(0x665C9E).into(), WASHI.fade(0.4).into());
        paper(canvas, sky);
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
