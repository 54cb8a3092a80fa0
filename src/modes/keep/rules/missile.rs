use glam::Vec2;

use super::attack::{Mark, Strike};
use super::zone::SHOT_RADIUS;
use super::zone::Zone;
use crate::engine::sim::{Tick, Ticks};

/// The most shots on each side of the first in a fan.
pub const WIDEST_FAN: usize = 3;

/// A shot, a falling attack or a trap, once it has left the attacker.
#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub strike: Strike,
    pub trajectory: Trajectory,
    pub from: Vec2,
    pub to: Vec2,
    /// When the missile was first marked, when it left the attacker, and when it arrives or expires.
    pub announced: Tick,
    pub left: Tick,
    pub due: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trajectory {
    Straight { speed: f32, pierces: bool },
    Falling { radius: f32 },
    Waiting { radius: f32, holds: Ticks },
}

impl Missile {
    pub fn shot(strike: Strike, [from, to]: [Vec2; 2], (speed, pierces): (f32, bool), now: Tick) -> Self {
        let due = now + Ticks(Tick::nearest((from.distance(to) / speed).into()).0);
        Self { strike, trajectory: Trajectory::Straight { speed, pierces }, from, to, announced: now, left: now, due }
    }

    /// A missile that strikes one spot without travelling across the ground.
    pub fn falling(strike: Strike, at: Vec2, radius: f32, [now, due]: [Tick; 2]) -> Self {
        Self { strike, trajectory: Trajectory::Falling { radius }, from: at, to: at, announced: now, left: now, due }
    }

    /// The share of its flight that the missile has made at `seconds` on the game's clock.
    pub fn progress(&self, seconds: f64) -> f32 {
        let flight = self.due.since(self.left).max(Ticks(1)).seconds();
        ((seconds - self.left.seconds()) / flight).clamp(0.0, 1.0) as f32
    }

    pub fn position(&self, seconds: f64) -> Vec2 {
        self.from.lerp(self.to, self.progress(seconds))
    }

    /// A trap has no mark, because the trap itself is visible.
    pub fn mark(&self, now: Tick) -> Option<Mark> {
        let (zone, lands, speed) = match self.trajectory {
            Trajectory::Straight { speed, .. } => {
                (Zone::Lane { from: self.position(now.seconds()), to: self.to, radius: SHOT_RADIUS }, now, Some(speed))
            }
            Trajectory::Falling { radius } => (Zone::Disc { centre: self.to, radius }, self.due, None),
            Trajectory::Waiting { .. } => return None,
        };
        Some(Mark { strike: self.strike, zone, since: self.announced, lands, speed })
    }
}
