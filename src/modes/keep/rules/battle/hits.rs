//! Every blow on a fighter is resolved here: dodges, parries, guards and damage.

use glam::Vec2;

use super::Battle;
use crate::engine::sim::Handle;
use crate::modes::keep::rules::attack::Strike;
use crate::modes::keep::rules::event::{Exposure, Feedback, KeepEvent};
use crate::modes::keep::rules::fighter::{Fighter, State, Stun};
use crate::modes::keep::rules::kinds::MoveKind;
use crate::modes::keep::rules::tuning::{Combat, Move};
use crate::world::sim::{Blow, Wound};

/// These are cosines of the angle from a fighter's facing: how far round its guard reaches, and where its back begins.
const GUARDED: f32 = 0.25;
const BEHIND: f32 = -0.4;
/// The share of a knock-back that a guarding fighter still takes.
const GUARDED_KNOCKBACK: f32 = 0.35;

pub(super) struct Hit {
    pub strike: Strike,
    pub target: Handle,
    pub from: Vec2,
    /// The fighter who holds the weapon, and whom a parry staggers. A missile has none.
    pub wielder: Option<Handle>,
}

#[derive(PartialEq, Eq)]
pub(super) enum HitResult {
    Missed,
    Parried,
    Landed,
}

impl Battle {
    pub(super) fn resolve(&mut self, hit: Hit) -> HitResult {
        let (tuning, now, target) = (self.moves[&hit.strike.kind], self.now, &mut self.fighters[hit.target]);
        if !target.meets(hit.strike.id) {
            return HitResult::Missed;
        }
        // A blow from straight above counts as coming from the front.
        let towards_it = (hit.from - target.position).normalize_or(target.facing);
        let can_be_guarded = !tuning.breaks_guard && target.facing.dot(towards_it) >= GUARDED;
        match target.state {
            State::Dodging { safe_until, .. } if now < safe_until => {
                self.count.dodges += u32::from(hit.target == self.hero);
                self.events.push(KeepEvent::Dodge { who: target.who() });
                return HitResult::Missed;
            }
            State::Guarding { parries_until } if can_be_guarded && now < parries_until => {
                self.parry(&hit);
                return HitResult::Parried;
            }
            State::Guarding { .. } if can_be_guarded => self.guard(&hit, &tuning, -towards_it),
            _ => self.wound(&hit, &tuning, -towards_it),
        }
        self.settle(&hit, -towards_it);
        HitResult::Landed
    }

    fn parry(&mut self, hit: &Hit) {
        let (combat, now, target) = (&self.tuning.combat, self.now, &mut self.fighters[hit.target]);
        target.reward_parry(combat, now);
        self.count.parries += u32::from(hit.target == self.hero);
        self.events.push(KeepEvent::Parry { who: target.who() });
        let (shockwave, place) = (target.traits.on_parry, target.position);
        if let Some(wielder) = hit.wielder {
            self.fighters[wielder].hold(Stun::Staggered, now + combat.parry_stun.ticks(), now);
        }
        self.trigger_boon(hit.target, shockwave, place);
    }

    fn guard(&mut self, hit: &Hit, tuning: &Move, away: Vec2) {
        let target = &mut self.fighters[hit.target];
        let damage = suffer(target, hit.strike, tuning.damage as f32 * (1.0 - target.traits.guard), false);
        target.slide = away * tuning.knock * GUARDED_KNOCKBACK;
        self.events.push(KeepEvent::Guard { who: target.who(), damage });
    }

    fn wound(&mut self, hit: &Hit, tuning: &Move, away: Vec2) {
        let advantage = self.advantage(hit);
        self.inflict(hit, tuning);
        let (combat, now, target) = (&self.tuning.combat, self.now, &mut self.fighters[hit.target]);
        let on = exposure(target, tuning, away);
        let damage = tuning.damage as f32 * multiplier(on, combat, hit.strike) * advantage;
        (target.hurt_at, target.share_when_hurt) = (Some(now), target.vitals.share());
        let damage = suffer(target, hit.strike, damage, on == Exposure::WeakPoint);
        if target.take_hit_stun(tuning.stun.ticks(), combat, now)
            && target.stun() != Some(Stun::Snared)
            && tuning.knock != 0.0
        {
            target.slide = away * tuning.knock;
        }
        self.events.push(KeepEvent::Hit {
            who: hit.strike.by,
            target: target.who(),
            kind: hit.strike.kind,
            damage,
            on,
        });
    }

    /// Applies the effects that every blow has when it lands, guarded or not.
    fn settle(&mut self, hit: &Hit, away: Vec2) {
        self.use_second_life();
        let target = &mut self.fighters[hit.target];
        target.ai.is_alert = true;
        if target.vitals.has_fallen() {
            target.fall(away, self.now);
        }
        let (place, tuning) = (target.position, self.moves[&hit.strike.kind]);
        let is_of_the_chain =
            hit.strike.by.is_some_and(|by| by.kind.is_hero()) && tuning.energy == 0.0 && tuning.shape.is_level();
        if is_of_the_chain {
            self.fighters[self.hero].gain_energy(self.tuning.combat.energy_for_a_hit);
            if tuning.next.is_none() && std::mem::replace(&mut self.finished, hit.strike.id) != hit.strike.id {
                self.trigger_boon(self.hero, self.hero().traits.on_finisher, place);
            }
        }
    }

    /// Gets a hero who has just lost all his health back on his feet, if he has the boon, and clears the ground round him.
    fn use_second_life(&mut self) {
        let hero = &mut self.fighters[self.hero];
        if hero.vitals.has_fallen() && hero.traits.second_life > 0.0 && !self.has_used_second_life {
            self.has_used_second_life = true;
            hero.refit((hero.traits.health as f32 * (1.0 - hero.traits.second_life)) as u32);
            let who = hero.who();
            self.events.push(Feedback::SecondLife(who).into());
            self.trigger_boon(self.hero, Some(MoveKind::Shockwave), who.position);
        }
    }
}

fn exposure(target: &Fighter, tuning: &Move, away: Vec2) -> Exposure {
    match target.state {
        State::Asleep => Exposure::Sleeper,
        State::Stunned { cause: Stun::Dazed, .. } => Exposure::WeakPoint,
        // A spawner never moves, and has no back.
        _ if tuning.shape.is_level() && target.traits.speed > 0.0 && target.facing.dot(-away) <= BEHIND => {
            Exposure::Back
        }
        _ => Exposure::Front,
    }
}

fn multiplier(on: Exposure, combat: &Combat, strike: Strike) -> f32 {
    match on {
        Exposure::Front => 1.0,
        Exposure::Back => combat.back + strike.cunning,
        Exposure::Sleeper => combat.sleeper + strike.cunning,
        Exposure::WeakPoint => combat.weak_point + strike.cunning,
    }
}

/// Deals damage, and returns how much got through the armour, even if that was more than the target had left.
pub(super) fn suffer(target: &mut Fighter, strike: Strike, damage: f32, ignores_armour: bool) -> u32 {
    let blow = Blow { from: strike.faction, damage: (damage * strike.power).round() as u32, ignores_armour };
    if target.vitals.suffer(blow) == Wound::None { 0 } else { target.vitals.damage_of(blow) }
}
