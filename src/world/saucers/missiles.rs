//! Arrows and throwing stars. A hit counts at once, so each is first seen as it passes its target, with a streak behind
//! it.

use glam::Vec2;

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::sim::Pool;
use crate::world::characters::Puppet;

/// A missile's speed once it is past its target, in scene units a second.
const SPEED: f32 = 1500.0;
const LIFE_SECONDS: f32 = 0.3;
const STREAK_SECONDS: f32 = 0.2;
const STREAK_ART_LENGTH: f32 = 200.0;

pub struct Missiles {
    part: Part,
    /// The spin is in degrees a second.
    spin: f32,
    flying: Pool<Missile>,
}

struct Missile {
    from: Vec2,
    mark: Vec2,
    born: f64,
}

impl Missiles {
    pub fn new(part: Part, spin: f32) -> Self {
        Self { part, spin, flying: Pool::new(8) }
    }

    pub fn loose(&mut self, from: Vec2, mark: Vec2, born: f64) {
        self.flying.spawn_over_oldest(Missile { from, mark, born });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        for &Missile { from, mark, born } in self.flying.iter().filter(|missile| age(time, missile.born) < LIFE_SECONDS)
        {
            let (age, heading) = (age(time, born), (mark - from).normalize_or(Vec2::NEG_Y));
            let tip = at(mark + heading * SPEED * age).turned(heading.to_angle().to_degrees());
            let fresh = progress(age, STREAK_SECONDS, 0.0);
            let length = tip.translation.distance(from) * (0.2 + 0.8 * fresh) / STREAK_ART_LENGTH;
            canvas.part(Part::FX_STREAK, tip.stretched(-length, 0.4 + fresh), WASHI.fade(0.9 * fresh));
            // The missile shrinks as it flies into the distance.
            Puppet::of(self.part)
                .draw(canvas, tip.turned(self.spin * age).scaled(0.7 * progress(age, LIFE_SECONDS, 0.08)));
        }
    }
}
