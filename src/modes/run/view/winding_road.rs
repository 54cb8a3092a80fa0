//! The land on an upright screen: fields up to the horizon, the road that winds through them, and what stands beside it.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::daylight::{self, Hour};
use super::roads::Road;
use super::roadside;
use super::staging::{Staging, Station, VANISHING_X};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::Colour;
use crate::engine::graphics::motion::{Placement, at, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::world::landscape::ridge;

/// Half the road's width where it runs up the screen, and where it runs across.
const HALF_WIDTH: Vec2 = vec2(172.0, 92.0);
/// The marks lie this far below the runners' feet, along the middle of the road.
const MIDDLE: f32 = 22.0;
const SEGMENT: f32 = 36.0;
/// The crest of each field, as a share of the way from the horizon to the foot of the land.
const FIELDS: [f32; 5] = [0.0, 0.08, 0.2, 0.36, 0.56];
const FIELD_WAVELENGTH: f32 = 1300.0;
const TUFTS_IN_A_TILE: u32 = 40;
const TUFT_SPACING: f32 = 2.0 * FIELD_WAVELENGTH / TUFTS_IN_A_TILE as f32;

#[derive(Clone, Copy)]
pub struct WindingRoad {
    pub staging: Staging,
    pub road: &'static Road,
    pub hour: Hour,
    pub scroll: f64,
    pub area: Rect,
    pub has_gates: bool,
}

impl WindingRoad {
    pub fn draw(self, canvas: &mut Canvas) {
        self.fields(canvas);
        self.way(canvas);
        self.paving(canvas);
        self.props(canvas);
        self.tufts(canvas);
    }

    /// Each field is a shade nearer and greener than the last, and rolls by faster.
    fn fields(self, canvas: &mut Canvas) {
        let [grass, dark, haze] =
            [self.road.verge.0, self.road.banks[0], daylight::HAZE].map(|it| self.hour.colour(it));
        // The hills' colour sets a snowy field off from the road.
        let grass = grass.mix(self.hour.colour(self.road.hills[1]), 0.3);
        let level = |share: f32| (self.staging.horizon() + 4.0).lerp(self.area.max.y, share);
        let swell_at = |share: f32| 42.0 * share.sqrt();
        for (index, share) in FIELDS.into_iter().enumerate() {
            let swell = swell_at(share);
            let foot = FIELDS.get(index + 1).map_or(self.area.max.y, |&next| level(next) + swell_at(next) + 2.0);
            let top = grass.mix(haze, 0.3 * progress(share, 0.3, 0.0)).mix(dark, 0.38 * share);
            let tile = 2.0 * f64::from(FIELD_WAVELENGTH);
            let offset = tile + (self.scroll * f64::from(0.03 + 0.4 * share)).rem_euclid(tile);
            let crest = |x: f32| level(share) + swell * wave(x / FIELD_WAVELENGTH + 0.37 * index as f32);
            let band = Rect { min: self.area.min.with_y(level(share) - swell), max: self.area.max.with_y(foot) };
            ridge(canvas, band, offset as f32, [top, top.mix(haze, 0.42 - 0.6 * share)], crest);
            // Tufts stand along the crest, in clumps.
            let (first, size) = ((offset as f32 + self.area.min.x) / TUFT_SPACING, 0.5 + 1.6 * share);
            for tuft in (first as u32..).take((self.area.size().x / TUFT_SPACING) as usize + 2) {
                let chance = |salt| scatter(tuft % TUFTS_IN_A_TILE + 100 * index as u32, salt);
                let x = TUFT_SPACING * (tuft as f32 + chance(1) - 0.5);
                if let Some(&part) = [Part::TUFT_A, Part::TUFT_B, Part::BUSH_A].get((4.5 * chance(2)) as usize) {
                    canvas.part(part, at(vec2(x - offset as f32, crest(x) + 3.0)).scaled(size), top);
                }
            }
        }
    }

    fn way(self, canvas: &mut Canvas) {
        let ([far, middle, near], edge) =
            (self.road.way.map(|tone| self.hour.colour(tone)), self.hour.colour(self.road.banks[1]));
        // Each stripe has its side of the road and its opacity. The edges fade, because there is no multisampling.
        let stripes = [
            (1.16, edge, 0.0),
            (1.02, edge, 0.4),
            (0.98, far, 1.0),
            (0.0, middle, 1.0),
            (-0.98, near, 1.0),
            (-1.02, edge, 0.4),
            (-1.16, edge, 0.0),
        ];
        let across = |x: f32| {
            let station = self.staging.station(x);
            let hazy =
                |colour: Colour| colour.mix(self.hour.colour(daylight::HAZE), progress(station.breadth, 0.8, -0.5));
            stripes.map(|(side, colour, opacity)| (beside(station, side), hazy(colour).fade(opacity)))
        };
        for segment in 0..((VANISHING_X - self.area.min.x) / SEGMENT).ceil() as u16 {
            let x = VANISHING_X - SEGMENT * f32::from(segment);
            let (far, near) = (across(x), across(x - SEGMENT));
            (1..stripes.len()).for_each(|at| canvas.shaded([far[at - 1], near[at - 1], near[at], far[at]]));
        }
    }

    fn paving(self, canvas: &mut Canvas) {
        let ink = self.hour.ink(self.road.paving);
        for (id, station) in self.posts(46.0, 1.0) {
            let (part, opacity) = match scatter(id, 9) {
                ..0.4 => (Part::PAVING_A, 0.6),
                ..0.8 => (Part::PAVING_B, 0.6),
                _ => (Part::PEBBLE, 0.9),
            };
            let side = 0.6 * (2.0 * (id as f32 * 0.618).fract() - 1.0);
            // A stone is narrower where the road runs away, or it would stick out.
            let width = 0.75_f32.lerp(1.2, station.heading.x.abs());
            canvas.part(part, standing(station, side).stretched(width, 0.9), ink.fade(opacity));
        }
    }

    /// Everything tall is on the inside of the bend, where it is behind whatever is on the road.
    fn props(self, canvas: &mut Canvas) {
        let painted = self.hour.ink(daylight::PAINTED);
        for (id, station) in self.posts(230.0, 0.2) {
            let aback = vec2(-330.0 - 330.0 * scatter(id, 1), -70.0);
            canvas.part(self.road.tree, standing(station, 1.3).moved(aback.x, aback.y).scaled(0.95), painted);
        }
        for (id, station) in self.posts(290.0, 0.42) {
            let root = standing(station, 1.3).scaled(1.2);
            match self.has_gates && id % 4 != 0 {
                true => canvas.part(Part::TORII, root.moved(-50.0, 0.0), painted),
                false => roadside::draw_prop(canvas, self.road, self.hour, id as usize, root, false),
            }
        }
    }

    fn tufts(self, canvas: &mut Canvas) {
        let ink = self.hour.ink(self.road.verge);
        for (id, station) in self.posts(34.0, 0.9) {
            let part = match scatter(id, 7) {
                ..0.1 => Part::BUSH_B,
                ..0.55 => Part::TUFT_A,
                _ => Part::TUFT_B,
            };
            let side = (1.08 + 0.3 * scatter(id, 8)) * if id % 2 == 0 { 1.0 } else { -1.12 };
            canvas.part(part, standing(station, side), ink);
        }
    }

    /// Evenly spaced places that come down the road, from the farthest to the nearest. Each keeps its number.
    fn posts(self, spacing: f32, parallax: f64) -> impl Iterator<Item = (u32, Station)> {
        let farthest = (self.scroll * parallax + f64::from(VANISHING_X)) / f64::from(spacing);
        let count = (VANISHING_X - self.area.min.x + 300.0) / spacing;
        (0..count as u32).map(move |nearer| {
            let x = VANISHING_X - spacing * (nearer as f32 + farthest.fract() as f32);
            // The numbers stay small enough to be scattered as floats.
            ((farthest as u32).wrapping_sub(nearer) % 4096, self.staging.station(x))
        })
    }
}

/// A point across the road, where the inside of the bend is at 1 and the outside at -1.
fn beside(station: Station, side: f32) -> Vec2 {
    station.centre + station.breadth * (vec2(0.0, MIDDLE) - side * HALF_WIDTH * station.heading.perp())
}

fn standing(station: Station, side: f32) -> Affine2 {
    at(beside(station, side)).scaled(station.breadth)
}
