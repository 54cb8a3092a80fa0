//! The endless town behind the street, and the dark verge that passes in front of it.

mod life;

use glam::{FloatExt, Vec2, vec2};

use super::quarters::{Life, Orb, Overhead, QuarterLook, Row, Sway};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, ROSE, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::world::landscape::{fuji, gradient_bands, halo, ridge};

/// One parallax layer of the backdrop.
#[derive(Clone, Copy)]
struct Depth {
    /// The layer's speed across and down the screen, as a share of the street's.
    parallax: f32,
    /// The y that the layer stands on, until the camera climbs.
    foot: f32,
    /// How high the mist rises from the layer's foot.
    mist: f32,
    /// This runs from 0 for the farthest row of the town to 1 for the nearest.
    nearness: f32,
}

const TOWN: [Depth; 3] = [
    Depth { parallax: 0.1, foot: 412.0, mist: 40.0, nearness: 0.0 },
    Depth { parallax: 0.22, foot: 476.0, mist: 70.0, nearness: 0.45 },
    Depth { parallax: 0.42, foot: 548.0, mist: 170.0, nearness: 1.0 },
];
const CLOUD_PARALLAX: f32 = 0.015;
const HILL_PARALLAX: f32 = 0.04;
const FRONT_PARALLAX: f32 = 1.35;

/// The y of each of the sky's lower three colours, and the mean y of the hills' crest.
const SKY_BANDS: [f32; 3] = [110.0, 225.0, 340.0];
const HILL_CREST: f32 = 338.0;
/// Half the width of the widest piece at a scale of 1, and the largest scale in any row.
const REACH: f32 = 230.0;
const LARGEST: f32 = 1.2;
/// How high the dark reaches from the foot of the screen.
const GLOOM: f32 = 110.0;
const STARS: u32 = 36;

const FOREGROUND: Colour = Colour::hex(0x120E20);

pub struct Backdrop {
    pub look: &'static QuarterLook,
    /// The screen, in scene units.
    pub area: Rect,
    /// How far the street has scrolled, and how far the camera has climbed.
    pub scroll: Vec2,
    pub time: f64,
    /// Seconds since the goal was reached, or zero.
    pub since_won: f32,
}

impl Backdrop {
    pub fn draw_behind(&self, canvas: &mut Canvas) {
        let life = self.look.life;
        self.sky(canvas);
        match life {
            Life::Kites => self.kites(canvas),
            Life::Fireworks => self.fireworks(canvas),
            Life::Haunting => self.giant(canvas),
            Life::Gulls => self.gulls(canvas),
            _ => {}
        }
        self.hills(canvas);
        if life == Life::SkyLanterns {
            self.sky_lanterns(canvas);
        }
        self.town(canvas, 0);
        self.town(canvas, 1);
        if matches!(life, Life::Water | Life::Gulls) {
            self.ripples(canvas);
        }
        self.poles(canvas);
        self.town(canvas, 2);
        self.strings(canvas);
        self.depths(canvas);
        match life {
            Life::Fireflies => self.fireflies(canvas),
            Life::Haunting => self.ghost_fires(canvas),
            Life::Rain => self.rain(canvas),
            Life::Petals => self.drift(canvas, ROSE.mix(WASHI, 0.5), 0.11),
            Life::Embers => self.drift(canvas, PERSIMMON, -0.2),
            _ => {}
        }
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas) {
        let look = self.look;
        let foot = self.area.max.y + 4.0 + self.scroll.y * FRONT_PARALLAX;
        for (place, x) in self.places(FRONT_PARALLAX, 105.0, 190.0) {
            // Plants grow in clumps, with bare stretches between.
            if foot < self.area.max.y + 70.0 && scatter(place / 3, 1) < 0.62 {
                let root = at(vec2(x + 50.0 * scatter(place, 2), foot));
                let part = look.verge[place as usize % look.verge.len()];
                canvas.part(part, root.stretched(1.2, 0.75 + 0.25 * scatter(place, 3)), FOREGROUND);
            }
        }
        let top = self.area.min.y - 6.0;
        for (place, x) in self.places(FRONT_PARALLAX, 2300.0, 1300.0) {
            let hook = vec2(x + 700.0, top);
            match look.overhead {
                Overhead::Lanterns => self.string(canvas, place, [hook, hook + vec2(560.0, 0.0)], 0.5, 1.05),
                Overhead::Boughs => {
                    let bough = at(hook).turned(self.sway(place, 0.2)).stretched(mirror(place) * 1.5, 1.35);
                    // A black bough would look like a smudge on the night sky.
                    let ink = Ink::duotone(look.inks[0].mix(look.inks[1], 0.3), look.inks[1].mix(WASHI, 0.6));
                    canvas.part(Part::SKYLINE_BOUGH, bough, ink);
                }
            }
        }
    }

    fn sky(&self, canvas: &mut Canvas) {
        let (look, top) = (self.look, self.area.min.y);
        let heights = [top, self.aloft(SKY_BANDS[0]), self.aloft(SKY_BANDS[1]), SKY_BANDS[2]];
        let stops = [0, 1, 2, 3].map(|band| (heights[band], look.sky[band]));
        gradient_bands(canvas, self.band(top, self.foot(TOWN[0])), &stops);
        // There are as many stars on a tall screen as on a wide one, so that they cost no more.
        let starry = self.band(top, self.aloft(230.0 * look.starlight.sqrt()));
        for star in 0..STARS {
            let (height, twinkle) = (scatter(star, 2), 0.75 + 0.25 * self.sway(star, 0.35));
            let placement = at(starry.at(scatter(star, 1), height)).scaled(0.35 + 0.6 * scatter(star, 4).powi(2));
            canvas.part(Part::STAR, placement, WASHI.fade(look.starlight * twinkle * (1.0 - height * height)));
        }

        let (orb, centre, scale) = look.orb;
        match orb {
            Orb::Sun => {
                let placement = at(centre).scaled(scale);
                halo(canvas, placement, 1.0);
                canvas.part(Part::SUN, placement, Ink::duotone(PERSIMMON, WASHI.mix(GOLD, 0.2)));
            }
            Orb::Moon => {
                let placement = at(centre.with_y(self.aloft(centre.y))).scaled(scale);
                halo(canvas, placement.scaled(0.64), 0.7);
                canvas.part(Part::MOON, placement, Ink::AS_DRAWN);
            }
        }
        for (place, x) in self.places(CLOUD_PARALLAX, 470.0, 300.0) {
            let position = vec2(x + 40.0 * self.sway(place, 0.02), self.aloft(105.0 + 140.0 * scatter(place, 5)));
            canvas.part([Part::MIST_A, Part::MIST_B][place as usize % 2], at(position), look.cloud.fade(0.42));
        }
        if let Some((summit, scale)) = look.fuji {
            let rock = look.hills.0.mix(look.sky[1], 0.55);
            let snow = Ink::duotone(rock, look.cloud.mix(WASHI, 0.5));
            // Fuji's foot must stay hidden by the hills, so Fuji sinks with them.
            let summit = at(summit + vec2(0.0, self.scroll.y * HILL_PARALLAX)).scaled(scale);
            fuji(canvas, summit, Ink::duotone(rock, look.sky[3]), snow);
        }
    }

    fn hills(&self, canvas: &mut Canvas) {
        let (look, slid) = (self.look, self.scroll * HILL_PARALLAX);
        let (colour, swell) = look.hills;
        let crest = |x: f32| HILL_CREST + slid.y - swell * (wave(x / 1300.0) + 0.5 * wave(x / 470.0 + 0.3));
        let inks = [
            Ink::duotone(colour.mix(look.inks[0], 0.35), look.haze[0].mix(look.sky[3], 0.6)),
            look.lamplight.fade(0.8).into(),
        ];
        self.row(canvas, &look.landmarks, HILL_PARALLAX, inks, |x| crest(x + slid.x) + 10.0);
        let area = self.band(HILL_CREST + slid.y - swell, self.foot(TOWN[0]));
        ridge(canvas, area, slid.x, [colour, look.haze[0]], crest);
    }

    /// One row of the town, the mist at its foot, and the ground from there to the next row.
    fn town(&self, canvas: &mut Canvas, index: usize) {
        let (look, depth) = (self.look, TOWN[index]);
        let (foot, haze) = (self.foot(depth), self.haze(depth));
        let [black, white] = look.inks.map(|ink| ink.mix(look.haze[0], 0.55 - 0.49 * depth.nearness));
        let inks =
            [Ink::duotone(black, white), Ink::duotone(black, look.lamplight.mix(haze, 0.15 + 0.15 * depth.nearness))];
        self.row(canvas, &look.town[index], depth.parallax, inks, |_| foot);
        canvas.gradient(self.band(foot - depth.mist * look.mist, foot), haze.fade(0.0), haze.fade(0.92));
        if let Some(&next) = TOWN.get(index + 1) {
            canvas.gradient(self.band(foot, self.foot(next)), haze, haze.mix(self.haze(next), 0.8));
            for (place, x) in self.places(depth.parallax * 1.3, 760.0, 330.0) {
                let position = vec2(x + 50.0 * self.sway(place, 0.03), foot - 6.0 + 14.0 * scatter(place, 6));
                let ink = haze.mix(look.cloud, 0.45).fade(0.5);
                canvas.part(Part::MIST_A, at(position).stretched(mirror(place) * 1.2, 0.6), ink);
            }
        }
    }

    /// The dark at the foot of the screen, which shows through the street's gaps however high the camera is.
    fn depths(&self, canvas: &mut Canvas) {
        let (foot, haze, bottom) = (self.foot(TOWN[2]), self.haze(TOWN[2]), self.area.max.y);
        if foot < bottom {
            canvas.fill(self.band(foot, bottom), haze);
        }
        let gloom = haze.mix(FOREGROUND, 0.8);
        canvas.gradient(self.band(bottom - GLOOM, bottom), gloom.fade(0.0), gloom);
    }

    /// `foot` gives the y of the ground at an x.
    fn row(&self, canvas: &mut Canvas, row: &Row, parallax: f32, [body, lights]: [Ink; 2], foot: impl Fn(f32) -> f32) {
        for rank in [1, 0] {
            for (place, x) in self.places(parallax, row.step, REACH * LARGEST).filter(|(place, _)| place % 2 == rank) {
                let (piece, scale) = row.pieces[place as usize % row.pieces.len()];
                if x + REACH * scale < self.area.min.x || x - REACH * scale > self.area.max.x {
                    continue;
                }
                let placement = at(vec2(x, foot(x))).stretched(mirror(place) * scale, scale);
                let placement = match piece.sway {
                    Sway::Still => placement,
                    Sway::Leaning => placement.turned(self.sway(place, 0.17)).moved(0.0, 1.0),
                    Sway::Afloat => {
                        placement.moved(30.0 * self.sway(place, 0.04), -3.0).turned(2.0 * self.sway(place, 0.3))
                    }
                };
                for (part, ink) in [(piece.body, body), (piece.lights, lights)] {
                    part.into_iter().for_each(|part| canvas.part(part, placement, ink));
                }
            }
        }
    }

    /// The number and the x of each place that is within `margin` of the screen, on a layer whose places are `step`
    /// apart.
    fn places(&self, parallax: f32, step: f32, margin: f32) -> impl Iterator<Item = (u32, f32)> {
        /// Adding this keeps the numbers of the places to the left of the start positive.
        const FIRST: i32 = 5040;
        let slid = self.scroll.x * parallax;
        let first = ((self.area.min.x - margin + slid) / step).ceil() as i32;
        let last = ((self.area.max.x + margin + slid) / step).floor() as i32;
        (first..=last).map(move |place| ((FIRST + place) as u32, place as f32 * step - slid))
    }

    /// Gives a number for the current turn, and its progress, for one of `count` things that take turns of `seconds`
    /// each.
    fn round(&self, index: u32, count: u32, seconds: f64) -> (u32, f32) {
        let turns = self.time / seconds + f64::from(index) / f64::from(count);
        ((turns as u32).wrapping_mul(count).wrapping_add(index), turns.fract() as f32)
    }

    /// Swings between -1 and 1, out of step with the neighbouring places.
    fn sway(&self, place: u32, hertz: f64) -> f32 {
        wave(phase(self.time, hertz) + scatter(place, 20))
    }

    /// Moves a y in the sky upwards to suit a taller screen.
    fn aloft(&self, y: f32) -> f32 {
        self.area.min.y.lerp(SKY_BANDS[2], y / SKY_BANDS[2])
    }

    fn foot(&self, depth: Depth) -> f32 {
        depth.foot + self.scroll.y * depth.parallax
    }

    fn haze(&self, depth: Depth) -> Colour {
        let [far, near] = self.look.haze;
        far.mix(near, depth.nearness)
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        Rect { min: self.area.min.with_y(top), max: self.area.max.with_y(bottom) }
    }
}

/// Gives 1 or -1, so that a repeated piece faces either way.
fn mirror(place: u32) -> f32 {
    if scatter(place, 21) < 0.5 { -1.0 } else { 1.0 }
}
