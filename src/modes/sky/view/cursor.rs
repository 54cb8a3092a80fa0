//! The sight that keys or a pad move over the sky. It is in scene units.

use glam::{FloatExt, Vec2, vec2};

use super::camera::{self, FIELD};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::input::{Arrow, Arrows, Tap};
use crate::engine::rules::Rules;
use crate::modes::sky::rules::SkyHunt;
use crate::shell::view::Frame;

/// A saucer that the ring touches is the one that is shot at, since a stick is less exact than a finger.
const RADIUS: f32 = 56.0;
/// The sight starts at the first speed, so that a short press is a small step, and soon reaches the second.
const SPEEDS: [f32; 2] = [600.0, 1600.0];
const SPEEDING_UP_SECONDS: f32 = 0.3;
const LONGEST_FRAME: f32 = 0.05;

pub struct Cursor {
    pub arrows: Arrows,
    is_shown: bool,
    place: Vec2,
    moved_at: f64,
    rested_at: f64,
}

impl Cursor {
    pub fn new() -> Self {
        let place = FIELD.origin - vec2(0.0, 280.0);
        Self { arrows: Arrows::default(), is_shown: false, place, moved_at: 0.0, rested_at: 0.0 }
    }

    pub fn advance(&mut self, Frame { now, viewport, shows_focus, .. }: Frame) {
        let (push, seconds) = (self.arrows.push(), age(now, std::mem::replace(&mut self.moved_at, now)));
        if push == Vec2::ZERO {
            self.rested_at = now;
        }
        let speed = SPEEDS[0].lerp(SPEEDS[1], progress(age(now, self.rested_at), 0.0, SPEEDING_UP_SECONDS));
        let (room, step) = (camera::in_view(viewport).grown(-RADIUS / 2.0), speed * seconds.min(LONGEST_FRAME));
        // The push is squared, which leaves more of the stick's throw for fine aim.
        self.place = (self.place + push * push.length() * step).max(room.min).min(room.max);
        self.is_shown = shows_focus;
    }

    /// Gives a press of Confirm the place that it shoots at, if the sight shows.
    pub fn aim<'a>(&self, tap: Tap<'a>, game: &SkyHunt) -> Tap<'a> {
        let to_pixels = tap.viewport.scene_to_pixels() * camera::steady(tap.viewport);
        let place = self.target(game, tap.time).unwrap_or(self.place);
        Tap { pixels: self.is_shown.then(|| to_pixels.transform_point2(place)), ..tap }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &SkyHunt, time: f64) {
        if !self.is_shown || game.outcome().is_some() {
            return;
        }
        let (colour, reach) = if self.target(game, time).is_some() { (GOLD, 0.5) } else { (WASHI, 0.72) };
        for (centre, colour) in [(self.place + vec2(-2.0, 3.0), SUMI), (self.place, colour)] {
            canvas.part(Part::FX_REACH, at(centre).scaled(RADIUS / 66.0), colour);
            canvas.part(Part::HALO, at(centre).scaled(5.0 / 125.0), colour);
            for out in Arrow::ALL.map(|arrow| arrow.direction() * RADIUS) {
                canvas.line(centre + out * reach, centre + out * (reach + 0.56), 6.0, colour);
            }
        }
    }

    /// Where the sight is, unless it is on a saucer.
    pub fn astray(&self, game: &SkyHunt, time: f64) -> Option<Vec2> {
        Some(self.place).filter(|_| !self.is_shown || self.target(game, time).is_none())
    }

    fn target(&self, game: &SkyHunt, time: f64) -> Option<Vec2> {
        let saucers = game.saucers().map(|saucer| (FIELD.find(saucer, time), FIELD.width(saucer)));
        let touched = saucers.filter(|(place, width)| place.distance(self.place) <= RADIUS + width / 2.0);
        touched.map(|(place, _)| place).min_by(|a, b| a.distance(self.place).total_cmp(&b.distance(self.place)))
    }
}
