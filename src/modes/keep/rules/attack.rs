//! An attack in progress, and the mark that warns of it.

use glam::Vec2;

use super::kinds::{FeatureKind, MoveKind};
use super::snapshot::FighterSnapshot;
use super::zone::Zone;
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::Faction;

/// Where and when an attack will hit are fixed as it begins, so its mark on the ground is always accurate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub strike: Strike,
    pub zone: Zone,
    pub began: Tick,
    /// `lands` is the first tick of the active time, `spent` the first of the recovery, and `ends` the first on which
    /// the attacker is free.
    pub lands: Tick,
    pub spent: Tick,
    pub ends: Tick,
    /// The speed of a rush or a shot along its lane, in metres a second.
    pub speed: Option<f32>,
    /// Whether the attacker itself travels along the lane, rather than a shot.
    pub is_a_rush: bool,
    /// The feature that a reckless rush will run into, and its centre.
    pub crash: Option<(FeatureKind, Vec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swing {
    Windup,
    Active,
    Recovery,
}

/// The data that a blow carries to whoever it hits, whether by a weapon or by a missile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// The id keeps one strike from hitting the same fighter twice.
    pub id: u32,
    pub kind: MoveKind,
    /// The attacker, or `None` for a hazard of the ground.
    pub by: Option<FighterSnapshot>,
    pub faction: Faction,
    /// `power` multiplies the move's damage. `cunning` is the share that is added against an exposed target.
    pub power: f32,
    pub cunning: f32,
}

/// The warning on the ground that shows where and when a blow will land.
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
    /// The tick at which the blow reaches the edge of a body that is inside its zone.
    pub fn reaches(&self, body: Vec2, body_radius: f32) -> Tick {
        let (Zone::Lane { from, radius, .. }, Some(speed)) = (self.zone, self.speed) else { return self.lands };
        let seconds = (from.distance(body) - radius - body_radius).max(0.0) / speed;
        self.lands + Ticks(Tick::nearest(seconds.into()).0)
    }
}
