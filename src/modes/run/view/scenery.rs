//! The endless landscape, from the sky down to the grass in front of the road.

use glam::{FloatExt, vec2, vec3};

use super::camera::Camera;
use super::daylight::{self, Hour, Shade};
use super::roads::Road;
use super::strip::Strip;
use super::{fireworks, perspective, roadside};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, SUMI, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, phase, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::render::Ink;
use crate::modes::run::rules::OniRun;
use crate::world::landscape::{fuji, gradient_bands, halo, paper_sky, ridge, ridge_behind, stars};

include_data!("run/sets/skyline");

/// The y of the road's far edge, and the y of the bank in front of the road.
const VERGE: f32 = 542.0;
const BANK: f32 = 696.0;
/// A bank's crest stays within this of its level, and whatever is behind it stops that far down.
const BANK_SWELL: f32 = 9.5;
const WAY_BANDS: [f32; 3] = [546.0, 614.0, 720.0];

const CLOUDS: Strip = Strip { width: 2600.0, parallax: 0.008 };
const RACING_CLOUDS: Strip = Strip { width: 2600.0, parallax: 0.06 };
const FAR_HILLS: Strip = Strip { width: 2400.0, parallax: 0.018 };
const NEAR_HILLS: Strip = Strip { width: 3000.0, parallax: 0.045 };
const LOW_MIST: Strip = Strip { width: 2200.0, parallax: 0.09 };
const VERGE_GRASS: Strip = Strip { width: 2400.0, parallax: 0.8 };
const BANKS: [Strip; 2] = [Strip { width: 2400.0, parallax: 1.18 }, Strip { width: 3000.0, parallax: 1.36 }];
const DRIFT: Strip = Strip { width: 2200.0, parallax: 0.3 };
const PAVING_WIDTH: f32 = 2600.0;

/// The extra scenery that tells one set of rules from another.
#[derive(Clone, Copy, PartialEq)]
pub enum Decoration {
    Plain,
    Fireworks,
    Gates,
    /// A stage of the Journey, which has weather of its own.
    Stage {
        /// What stands in Fuji's place, and its x.
        landmark: Option<(Part, f32)>,
    },
}

impl Decoration {
    pub fn of(game: &OniRun) -> Self {
        match game.clock() {
            None => Self::Gates,
            Some(_) if game.forgives_collisions() => Self::Fireworks,
            Some(_) => Self::Plain,
        }
    }
}

pub struct Scenery {
    road: &'static Road,
    decoration: Decoration,
    scroll: f64,
    time: f64,
    hour: Hour,
    /// The screen, and as much more as a shake can reveal.
    area: Rect,
}

impl Scenery {
    pub fn new(camera: &Camera, hour: Hour, road: &'static Road, decoration: Decoration, screen: Rect) -> Self {
        Self { road, decoration, scroll: camera.scroll(), time: camera.time, hour, area: screen.grown(MOST_SHAKE) }
    }

    pub fn draw_behind(&self, canvas: &mut Canvas) {
        self.sky(canvas);
        if self.decoration == Decoration::Fireworks {
            fireworks::draw(canvas, self.band(self.area.min.y, 300.0), self.time);
        }
        self.hills(canvas);
        roadside::draw(canvas, self.road, self.scroll, self.hour, self.area, VERGE, self.landmark().is_some());
        if self.decoration == Decoration::Gates {
            roadside::draw_avenue(canvas, self.scroll, self.hour, self.area, VERGE);
        }
        self.verge(canvas);
        self.way(canvas);
        if !matches!(self.decoration, Decoration::Stage { .. }) {
            self.road.drift.into_iter().for_each(|part| self.drift(canvas, part, 34));
        }
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas) {
        let [far, near] = self.bank_levels();
        self.bank(canvas, BANKS[0], far, near + BANK_SWELL, self.road.banks[0]);
        self.bank(canvas, BANKS[1], near, self.area.max.y.max(near + BANK_SWELL), self.road.banks[1]);
    }

    /// On a tall screen the two banks part, to fill the extra ground.
    fn bank_levels(&self) -> [f32; 2] {
        let depth = (self.area.max.y - 731.0).max(0.0);
        [BANK + depth * 0.15, BANK + 19.0 + depth * 0.6]
    }

    fn sky(&self, canvas: &mut Canvas) {
        let (hour, top) = (self.hour, self.area.min.y);
        // A taller sky stretches its bands upwards.
        let stretch = |y: f32| if y < 381.0 { top.lerp(381.0, progress(y, -10.0, 381.0)) } else { y };
        let overcast = self.road.overcast;
        let band = |(y, tone)| {
            let gloom = overcast.map_or(hour.colour(tone), |gloom| hour.colour(gloom));
            (stretch(y), hour.colour(tone).mix(gloom, 0.8 * progress(y, 640.0, 100.0)))
        };
        let stops = daylight::SKY.map(band);
        let [high @ .., _] = &stops;
        let [.., (low, glow), (foot, haze)] = stops;
        let offset = FAR_HILLS.offset(self.scroll);
        ridge_behind(canvas, self.band(low, foot), 0.0, [glow, haze], |_| low, |x| far_crest(x + offset));
        let draw_bands = if overcast.is_some() { gradient_bands } else { paper_sky };
        draw_bands(canvas, self.band(top, low), high);
        match overcast {
            Some(gloom) => self.storm_clouds(canvas, hour.colour(gloom), stretch),
            None => self.clear_sky(canvas, stretch),
        }
        if self.landmark().is_none() {
            fuji(canvas, at(vec2(1268.0, 214.0)).scaled(0.92), hour.ink(daylight::FUJI), hour.ink(daylight::SNOW));
            canvas.part(Part::MIST_A, at(vec2(1250.0, 365.0)).scaled(0.8), hour.colour(daylight::LOW_MIST).fade(0.55));
        }
        if overcast.is_none() {
            self.cranes(canvas);
        }
    }

    fn storm_clouds(&self, canvas: &mut Canvas, gloom: Colour, stretch: impl Fn(f32) -> f32) {
        let ink = Ink::duotone(gloom.mix(SUMI, 0.6), gloom.mix(WASHI, 0.3));
        let clouds = STORM_CLOUDS.iter().map(|&(part, x, y)| (x, (y, part)));
        // A bank of cloud reaches farther from its middle than a strip allows for.
        RACING_CLOUDS.place(self.scroll, self.area.grown(60.0), clouds, |x, (y, part)| {
            canvas.part(part, at(vec2(x, stretch(y))), ink);
        });
    }

    /// `stretch` moves a y to its place in a taller sky.
    fn clear_sky(&self, canvas: &mut Canvas, stretch: impl Fn(f32) -> f32) {
        let (hour, top) = (self.hour, self.area.min.y);
        let starry = stretch(150.0_f32.lerp(330.0, progress(hour.0, 1.0, 2.0)));
        stars(canvas, self.band(top, starry), self.time, hour.darkness());

        if hour.0 < 1.9 {
            let sinking = progress(hour.0, 1.0, 2.0);
            let sun =
                vec2(1130.0, stretch(150.0)).lerp(vec2(1372.0, 258.0), hour.0.min(1.0)) + vec2(30.0, 330.0) * sinking;
            let placement = at(sun).scaled(0.55_f32.lerp(1.0, hour.0.min(1.0)));
            halo(canvas, placement, 1.0);
            canvas.part(Part::SUN, placement, hour.ink(daylight::SUN));
        }
        let risen = progress(hour.0, 1.3, 2.0);
        if risen > 0.0 {
            let placement = at(vec2(1000.0, stretch(260.0_f32.lerp(165.0, risen))));
            halo(canvas, placement.scaled(0.64), risen);
            canvas.part(Part::MOON, placement, Ink::AS_DRAWN.fade(risen));
        }
        let clouds = HIGH_CLOUDS.iter().map(|&(part, x, y)| (x, (y, part)));
        CLOUDS.place(self.scroll, self.area, clouds, |x, (y, part)| {
            canvas.part(part, at(vec2(x, stretch(y))), hour.colour(daylight::HIGH_MIST).fade(0.55));
        });
    }

    fn landmark(&self) -> Option<(Part, f32)> {
        if let Decoration::Stage { landmark } = self.decoration { landmark } else { None }
    }

    fn cranes(&self, canvas: &mut Canvas) {
        let lead = 1900.0 - 2400.0 * phase(self.time, 1.0 / 75.0);
        for (index, offset) in (0..).zip([vec2(-28.0, -30.0), vec2(0.0, 0.0), vec2(40.0, 28.0)]) {
            let beat = (phase(self.time, 1.3) + scatter(index, 1)).fract();
            let part = if beat < 0.55 { Part::CRANE_UP } else { Part::CRANE_DOWN };
            let position = vec2(lead, 240.0 + 3.0 * wave(beat)) + offset;
            canvas.part(part, at(position).scaled(0.5 + 0.2 * scatter(index, 2)), self.hour.colour(daylight::FUJI.0));
        }
    }

    fn hills(&self, canvas: &mut Canvas) {
        let (hour, haze) = (self.hour, self.hour.colour(daylight::HAZE));
        let [far, near] = self.road.hills.map(|tone| [hour.colour(tone), haze]);
        let (far_offset, offset) = (FAR_HILLS.offset(self.scroll), NEAR_HILLS.offset(self.scroll));
        ridge_behind(canvas, self.band(340.0, 520.0), far_offset, far, far_crest, |x| near_crest(x + offset));

        if let Some((part, x)) = self.landmark() {
            canvas.part(part, at(vec2(x, 484.0)), hour.ink(daylight::DISTANT));
        }
        let skyline = ON_THE_HILLS.iter().filter(|piece| piece.0 != Part::PAGODA || self.landmark().is_none());
        let skyline = skyline.map(|&(part, x, scale)| (x, (part, scale)));
        let ink = hour.ink((self.road.hills[1], daylight::HAZE));
        NEAR_HILLS.place(self.scroll, self.area, skyline, |x, (part, scale)| {
            let placement = at(vec2(x, near_crest(x + offset) + 6.0)).scaled(scale);
            canvas.part(part, placement, ink);
            if part == Part::PAGODA {
                canvas.part(Part::PAGODA_WINDOWS, placement, GOLD.fade(hour.darkness()));
            }
        });
        ridge_behind(canvas, self.band(418.0, 560.0), offset, near, near_crest, |_| VERGE - 3.0);

        let bars = LOW_CLOUDS.iter().map(|&(part, x, y)| (x, (y, part)));
        LOW_MIST.place(self.scroll, self.area, bars, |x, (y, part)| {
            canvas.part(part, at(vec2(x, y)).stretched(1.2, 0.9), hour.colour(daylight::LOW_MIST).fade(0.7));
        });
    }

    fn verge(&self, canvas: &mut Canvas) {
        let (ink, grass) = (self.hour.ink(self.road.verge), self.hour.colour(self.road.verge.0));
        let plants = (0..56).map(|index| (VERGE_GRASS.width * scatter(index, 7), index));
        VERGE_GRASS.place(self.scroll, self.area, plants, |x, index| {
            let part = match index {
                0..4 => Part::BUSH_A,
                4..9 => Part::BUSH_B,
                9..33 => Part::TUFT_A,
                _ => Part::TUFT_B,
            };
            canvas.part(part, at(vec2(x, VERGE - 3.0)), ink);
        });
        let crest = |x: f32| VERGE - 8.0 - 3.0 * wave(x / 600.0) - 1.5 * wave(x / 240.0);
        ridge(canvas, self.band(VERGE - 14.0, VERGE + 6.0), VERGE_GRASS.offset(self.scroll), [grass; 2], crest);
    }

    fn way(&self, canvas: &mut Canvas) {
        gradient_bands(
            canvas,
            self.band(VERGE + 4.0, self.bank_levels()[0] + BANK_SWELL),
            &[0, 1, 2].map(|band| (WAY_BANDS[band], self.hour.colour(self.road.way[band]))),
        );
        let shade = self.hour.colour(self.road.verge.0);
        canvas.gradient(self.band(VERGE + 4.0, VERGE + 12.0), shade.fade(0.6), shade.fade(0.0));
        let ink = self.hour.ink(self.road.paving);
        for (row, depth) in (0..).zip([-1.6, -0.85, -0.15, 0.55, 1.2]) {
            let spot = perspective::project(0.0, vec3(0.0, 0.0, depth));
            let stones = (0..11)
                .map(|stone| row * 11 + stone)
                .map(|index| (PAVING_WIDTH * ((index % 11) as f32 + 0.7 * scatter(index, 8)) / 11.0, index));
            Strip { width: PAVING_WIDTH, parallax: spot.scale }.place(self.scroll, self.area, stones, |x, index| {
                let size = spot.scale.powi(3);
                let (part, stretch, opacity) = match scatter(index, 9) {
                    ..0.4 => (Part::PAVING_A, 1.2, 0.6),
                    ..0.8 => (Part::PAVING_B, 1.2, 0.6),
                    _ => (Part::PEBBLE, 1.0, 0.9),
                };
                canvas.part(part, at(spot.position.with_x(x)).stretched(size * stretch, size * 0.9), ink.fade(opacity));
            });
        }
    }

    /// Leaves and snow blow behind the runners, so that they hide nothing that matters.
    pub fn drift(&self, canvas: &mut Canvas, part: Part, count: u32) {
        let pieces = (0..count).map(|piece| (DRIFT.width * scatter(piece, 12), piece));
        DRIFT.place(self.scroll, self.area, pieces, |x, piece| {
            let (fall, sway) =
                (phase(self.time, 0.13) + scatter(piece, 13), phase(self.time, 0.4) + scatter(piece, 14));
            let place = vec2(x + 24.0 * wave(sway), self.area.min.y.lerp(VERGE, fall.fract()));
            let ink = self.hour.ink(daylight::PAINTED).fade(0.9 * progress(fall.fract(), 1.0, 0.85));
            canvas.part(part, at(place).turned(70.0 * wave(sway)).scaled(0.6 + 0.6 * scatter(piece, 15)), ink);
        });
    }

    fn bank(&self, canvas: &mut Canvas, strip: Strip, y: f32, foot: f32, tone: Shade) {
        let colour = self.hour.colour(tone);
        let crest = |x: f32| y - 6.0 * wave(x / 600.0) - 3.0 * wave(x / 200.0 + 0.3);
        let offset = strip.offset(self.scroll);
        let tufts = (0..40).map(|index| (strip.width * (index as f32 + 0.8 * scatter(index, 10)) / 40.0, index));
        strip.place(self.scroll, self.area, tufts, |x, index| {
            let root = at(vec2(x, crest(x + offset) + 8.0));
            let part = [Part::GRASS_A, Part::GRASS_B, Part::GRASS_C][index as usize % 3];
            canvas.part(part, root.stretched(1.15, 0.55 + 0.35 * scatter(index, 11)), colour);
            if index == 0 {
                canvas.part(
                    Part::SUSUKI,
                    root.moved(0.0, 30.0).scaled(0.62),
                    self.hour.ink((tone, self.road.banks[0])),
                );
            }
        });
        ridge(canvas, self.band(y - BANK_SWELL, foot), offset, [colour; 2], crest);
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        Rect { min: self.area.min.with_y(top), max: self.area.max.with_y(bottom) }
    }
}

fn far_crest(x: f32) -> f32 {
    412.0 - 42.0 * wave(x / 1200.0 + 0.15) - 22.0 * wave(x / 800.0) - 7.0 * wave(x / 300.0)
}

fn near_crest(x: f32) -> f32 {
    456.0 - 26.0 * wave(x / 1500.0 + 0.27) - 12.0 * wave(x / 600.0 + 0.8)
}
