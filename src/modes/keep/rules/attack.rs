//! A move in the making.

use glam::Vec2;

use super::event::Who;
use super::fighter::Fighter;
use super::ground::{Ground, inside};
use super::kinds::{FeatureKind, MoveKind};
use super::tuning::{Move, Shape};
use super::zone::Zone;
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::Faction;

/// The radius of anything that is shot.
pub const SHOT_RADIUS: f32 = 0.15;
/// A step stops when its target is this share of the swing's reach away.
const SWEET_SPOT: f32 = 0.75;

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
    pub fn aim(by: &Fighter, (strike, tuning): (Strike, &Move), at: Vec2, ground: &Ground, now: Tick) -> Self {
        let (from, girth) = (by.position, by.traits.radius);
        let (towards, distance) = ((at - from).normalize_or(by.facing), from.distance(at));
        let (mut active, mut speed, mut crash) = (tuning.active.ticks(), None, None);
        let zone = match tuning.shape {
            Shape::Arc { reach, spread, step } => {
                let step = (distance - reach * SWEET_SPOT).clamp(0.0, step);
                let centre = ground.trace((from, towards, step), girth, FeatureKind::stops_feet).0;
                Zone::Fan { centre, towards, reach, spread: spread.radians() / 2.0 }
            }
            Shape::Rush { reach, width, reckless } => {
                let (to, obstacle) = ground.trace((from, towards, reach), girth, FeatureKind::stops_feet);
                speed = Some(reach / active.seconds() as f32);
                active = Ticks(((active.0 as f32 * from.distance(to) / reach).round() as u32).max(1));
                crash = obstacle.filter(|_| reckless).map(|obstacle| (obstacle.kind, obstacle.centre()));
                Zone::Lane { from, to, radius: width / 2.0 }
            }
            Shape::Shot { reach, speed: of_the_shot, .. } => {
                speed = Some(of_the_shot);
                let to = ground.trace((from, towards, reach), SHOT_RADIUS, FeatureKind::stops_shots).0;
                Zone::Lane { from, to, radius: SHOT_RADIUS }
            }
            Shape::Spot { reach, radius, .. } | Shape::Trap { reach, radius, .. } => {
                Zone::Disc { centre: inside(from + towards * distance.min(reach)), radius }
            }
        };
        let lands = now + tuning.windup.ticks();
        let spent = lands + active;
        let (ends, is_a_rush) = (spent + tuning.recovery.ticks(), matches!(tuning.shape, Shape::Rush { .. }));
        Self { strike, zone, began: now, lands, spent, ends, speed, is_a_rush, crash }
    }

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
    pub fn reaches(&self, body: Vec2, girth: f32) -> Tick {
        let (Zone::Lane { from, radius, .. }, Some(speed)) = (self.zone, self.speed) else { return self.lands };
        let seconds = (from.distance(body) - radius - girth).max(0.0) / speed;
        self.lands + Ticks(Tick::nearest(seconds.into()).0)
    }
}
