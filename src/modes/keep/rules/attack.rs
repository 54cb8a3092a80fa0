//! A move in the making.

use glam::Vec2;

use super::kinds::{FeatureKind, MoveKind};
use super::snapshot::Who;
use super::zone::Zone;
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::Faction;

/// Where and when it will hit are fixed as it begins, so its mark tells the whole truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub strike: Strike,
    pub zone: Zone,
    pub began: Tick,
    /// The first tick of its active time, of its recovery, and of freedom.
    pub lands: Tick,
    pub spent: Tick,
    pub ends: Tick,
    /// Metres a second along a lane.
    pub speed: Option<f32>,
    /// Its maker goes along the lane, and not a shot.
    pub is_a_rush: bool,
    /// What a reckless rush runs into.
    pub crash: Option<(FeatureKind, Vec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swing {
    Windup,
    Active,
    Recovery,
}

/// What a blow carries to whoever it meets, by contact or through the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// No one meets the same one twice.
    pub id: u32,
    pub kind: MoveKind,
    /// `None` for the ground.
    pub by: Option<Who>,
    pub faction: Faction,
    /// What the move's damage is multiplied by, and what share is added against an exposed target.
    pub power: f32,
    pub cunning: f32,
}

/// The warning of a blow.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub strike: Strike,
    pub zone: Zone,
    pub since: Tick,
    pub lands: Tick,
    pub speed: Option<f32>,
}

impl Attack {
    pub fn swing(&self, now: Tick) -> Swing {
        if now < self.lands {
            Swing::Windup
        } else if now < self.spent {
            Swing::Active
        } else {
            Swing::Recovery
        }
    }
}

impl Mark {
    /// When the blow gets to the edge of a body that it touches.
    pub fn reaches(&self, body: Vec2, body_radius: f32) -> Tick {
        let (Zone::Lane { from, radius, .. }, Some(speed)) = (self.zone, self.speed) else { return self.lands };
        let seconds = (from.distance(body) - radius - body_radius).max(0.0) / speed;
        self.lands + Ticks(Tick::nearest(seconds.into()).0)
    }
}
