//! The part of a bot that shoots at saucers.

use glam::vec2;
use rand::RngExt;
use rand_distr::StandardNormal;

use super::saucer::Saucer;
use super::shot::Shot;
use crate::engine::rules::Skill;
use crate::engine::sim::{Stream, Tick, Ticks};

/// A marksman shoots at one saucer at a time.
pub struct Marksman {
    /// The time from choosing a target to tapping it.
    reaction: Ticks,
    /// The standard deviation of the aiming error on each axis.
    error_dp: f32,
    metres_per_dp: f32,
    /// The target's serial, and when the tap will land.
    plan: Option<(u32, Tick)>,
    rng: Stream,
}

impl Marksman {
    /// Even `perfect` is held to five taps a second.
    pub fn new(skill: Skill, metres_per_dp: f32, rng: Stream) -> Self {
        let (reaction, error_dp) = if skill == Skill::Perfect { (Ticks(24), 0.0) } else { (Ticks(30), 12.0) };
        Self { reaction, error_dp, metres_per_dp, plan: None, rng }
    }

    /// Aims at whichever saucer in view will be gone first, and returns the shot once the reaction time has passed.
    pub fn shoot<'a>(&mut self, now: Tick, in_view: impl Iterator<Item = &'a Saucer> + Clone) -> Option<Shot> {
        let target = self.plan.and_then(|(serial, _)| in_view.clone().find(|saucer| saucer.serial == serial));
        let (Some(target), Some((_, lands))) = (target, self.plan) else {
            self.plan = in_view.min_by_key(|saucer| saucer.flight.ends).map(|next| (next.serial, now + self.reaction));
            return None;
        };
        if now.next() < lands {
            return None;
        }
        self.plan = None;
        let error = vec2(self.rng.sample(StandardNormal), self.rng.sample(StandardNormal)) * self.error_dp;
        Some(Shot::new(target.flight.position(lands.seconds()) + error * self.metres_per_dp, self.metres_per_dp))
    }
}
