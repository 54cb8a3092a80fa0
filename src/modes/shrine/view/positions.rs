//! Where things are in one frame, which lies between two steps of the battle.

use glam::Affine2;

use super::camera::Projection;
use super::foes::{self, ALTITUDE};
use super::ground::FOOTING;
use crate::engine::graphics::motion::Placement;
use crate::engine::sim::{TICKS_PER_SECOND, Tick};
use crate::modes::shrine::rules::{Cell, Foe, ShrineDefence};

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
        self.ground_under(foe).moved(0.0, if foe.flies() { -ALTITUDE } else { 0.0 })
    }

    pub fn ground_under(&self, foe: &Foe) -> Affine2 {
        self.projection.upright(foe.position - foe.stride * self.lag.max(0.0) + foes::lane(foe.serial))
    }
}
