//! Where things are in one frame, which lies between two steps of the battle.

use glam::Affine2;

use super::camera::Projection;
use super::foes::{self, ALTITUDE};
use super::ground::FOOTING;
use crate::engine::graphics::motion::{Placement, ease_out, hump, progress};
use crate::engine::sim::{TICKS_PER_SECOND, Tick};
use crate::modes::shrine::rules::{Cell, Foe, ShrineDefence};

/// A foe that the samurai throws is in the air for this long, and rises this high in art units.
const THROW_SECONDS: f32 = 0.55;
const THROW_HEIGHT: f32 = 75.0;

#[derive(Clone, Copy)]
pub struct Positions<'a> {
    pub game: &'a ShrineDefence,
    pub projection: &'a Projection,
    /// How many of the battle's steps the picture is behind the rules.
    pub lag: f32,
}

impl Positions<'_> {
    /// Seconds since `moment`, by the battle's own clock.
    pub fn since(&self, moment: Tick) -> f32 {
        (self.game.clock().since(moment).0 as f32 - self.lag).max(0.0) / TICKS_PER_SECOND as f32
    }

    pub fn foot_on(&self, cell: Cell) -> Affine2 {
        self.projection.upright(cell.centre() + FOOTING)
    }

    pub fn foot_of(&self, foe: &Foe) -> Affine2 {
        let thrown = self.throw_of(foe).map_or(0.0, |through| THROW_HEIGHT * hump(through));
        self.ground_under(foe).moved(0.0, -if foe.flies() { ALTITUDE } else { thrown })
    }

    pub fn ground_under(&self, foe: &Foe) -> Affine2 {
        let position = match foe.thrown.zip(self.throw_of(foe)) {
            Some(((_, from), through)) => from.lerp(foe.position, ease_out(through)),
            None => foe.position - foe.stride * self.lag.max(0.0),
        };
        self.projection.upright(position + foes::lane(foe.serial))
    }

    /// How far a foe is through being thrown, from 0 to 1.
    pub fn throw_of(&self, foe: &Foe) -> Option<f32> {
        Some(progress(self.since(foe.thrown?.0), 0.0, THROW_SECONDS)).filter(|&through| through < 1.0)
    }
}
