//! What the features of the ground do to fighters of either side.

use glam::Vec2;

use super::Battle;
use super::hits::Hit;
use crate::engine::sim::Handle;
use crate::modes::keep::rules::event::{Feedback, KeepEvent};
use crate::modes::keep::rules::fighter::{State, Stun};
use crate::modes::keep::rules::ground::Feature;
use crate::modes::keep::rules::kinds::{FeatureKind, FighterKind, MoveKind};
use crate::modes::keep::rules::missile::Missile;

/// The share of the period by which each grate follows the last.
const GRATE_STAGGER: f32 = 0.37;

impl Battle {
    /// The share of a spring's water that is left.
    pub fn water_in(&self, spring: &Feature) -> f32 {
        1.0 - spring.drunk as f32 / self.tuning.ground.spring_water as f32
    }

    /// The springs that are not dry.
    pub fn springs(&self) -> impl Iterator<Item = &Feature> {
        self.ground.of_kind(FeatureKind::Spring).filter(|spring| self.water_in(spring) > 0.0)
    }

    /// Handles a reckless rush that has run into a feature.
    pub(super) fn crash(&mut self, who: Handle, (obstacle, centre): (FeatureKind, Vec2)) {
        let (combat, now, fighter) = (&self.tuning.combat, self.now, &mut self.fighters[who]);
        match obstacle {
            FeatureKind::Pit if fighter.can_be_moved() => self.plunge(who, centre),
            FeatureKind::Bell => {
                fighter.hold(Stun::Dazed, now + combat.bell_stun.ticks(), now);
                self.events.push(KeepEvent::Bell { who: fighter.who() });
            }
            _ => {
                fighter.hold(Stun::Staggered, now + combat.crash_stun.ticks(), now);
                self.events.push(Feedback::Crash(fighter.who()).into());
            }
        }
    }

    /// Handles a fall into a pit. An oni dies, and a hero or a villager takes damage and climbs out.
    pub(super) fn plunge(&mut self, who: Handle, pit: Vec2) {
        let fighter = &mut self.fighters[who];
        self.events.push(Feedback::Plunge { who: fighter.who(), into: pit }.into());
        fighter.slide = Vec2::ZERO;
        if fighter.is_foe() && fighter.kind != FighterKind::Villager {
            fighter.fall(Vec2::ZERO, self.now);
        } else {
            let strike = self.new_strike(MoveKind::Fall);
            self.resolve(Hit { strike, target: who, from: pit, wielder: None });
        }
    }

    pub(super) fn fire_grates(&mut self) {
        let (now, period) = (self.now, self.tuning.ground.grate_period.ticks().0);
        for (index, grate) in self.ground.features.clone().into_iter().enumerate() {
            let lead = (index as f32 * GRATE_STAGGER * period as f32) as u32;
            if grate.kind == FeatureKind::Grate && (now.0 + lead).is_multiple_of(period) {
                let (strike, at) = (self.new_strike(MoveKind::Flare), grate.centre());
                let due = now + self.moves[&strike.kind].windup.ticks();
                self.missiles.spawn(Missile::falling(strike, at, grate.radius, [now, due]));
                self.events.push(KeepEvent::Windup { who: None, kind: strike.kind });
            }
        }
    }

    pub(super) fn heal_at_springs(&mut self) {
        let ground = self.tuning.ground;
        if !self.now.0.is_multiple_of(ground.spring_sip.ticks().0) {
            return;
        }
        for spring in self.ground.features.iter_mut().filter(|feature| feature.kind == FeatureKind::Spring) {
            for fighter in self.fighters.iter_mut() {
                let is_thirsty = fighter.vitals.missing() > 0 && fighter.state != State::Fallen;
                if is_thirsty && spring.drunk < ground.spring_water && spring.touches(fighter.position, 0.0) {
                    spring.drunk += 1;
                    fighter.vitals.heal(1);
                    self.events.push(Feedback::Sip(fighter.who()).into());
                }
            }
        }
    }
}
