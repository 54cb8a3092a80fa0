//! Beginning attacks, and finding whom they and their missiles touch.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::hits::{Hit, HitResult};
use super::{Battle, MOST_FIGHTERS, MOST_MISSILES};
use crate::engine::sim::{Handle, Tick, Ticks};
use crate::modes::keep::rules::attack::{Attack, Strike, Swing};
use crate::modes::keep::rules::event::{Feedback, KeepEvent};
use crate::modes::keep::rules::fighter::{Fighter, State, Stun};
use crate::modes::keep::rules::ground::Ground;
use crate::modes::keep::rules::kinds::{FeatureKind, MoveKind};
use crate::modes::keep::rules::missile::{Missile, Trajectory, WIDEST_FAN};
use crate::modes::keep::rules::tuning::{Move, Shape};
use crate::modes::keep::rules::zone::{SHOT_RADIUS, Zone};
use crate::world::sim::Faction;

/// The step before a swing stops when the target is this share of the swing's reach away.
const SWEET_SPOT: f32 = 0.75;
/// When an attack drops several missiles, the others land this many radii from the first, each `SCATTER_DELAY` after
/// the last.
const SCATTER: f32 = 2.3;
const SCATTER_DELAY: Ticks = Ticks(18);
/// The radians between two shots of a fan.
const FAN_STEP: f32 = 0.26;
/// A trap goes off under whoever is inside this share of its radius.
const TRIGGER: f32 = 0.6;

impl Battle {
    /// Starts an attack if the fighter is able to. Only the next move of its chain, or a skill, can cut a recovery
    /// short.
    pub(in crate::modes::keep::rules) fn request_attack(&mut self, who: Handle, kind: MoveKind, at: Vec2) -> bool {
        let (tuning, fighter, now) = (self.moves[&kind], &self.fighters[who], self.now);
        let follows = fighter.is_recovering(now) && (self.next_in_chain(fighter) == Some(kind) || tuning.energy > 0.0);
        if !(fighter.is_ready() || follows) || fighter.energy < tuning.energy {
            return false;
        }
        let tuning =
            Move { windup: tuning.windup * f64::from(fighter.pace(self.tuning.ailments, now)).recip(), ..tuning };
        let strike = self.strike_by(who, kind);
        let fighter = &mut self.fighters[who];
        fighter.enter(State::Attacking(aim(fighter, (strike, &tuning), at, &self.ground, now)), now);
        fighter.face((at - fighter.position).normalize_or(fighter.facing));
        fighter.energy -= tuning.energy;
        fighter.slide = Vec2::ZERO;
        self.events.push(KeepEvent::Windup { who: strike.by, kind });
        true
    }

    pub(in crate::modes::keep::rules) fn next_in_chain(&self, fighter: &Fighter) -> Option<MoveKind> {
        self.moves[&fighter.attack()?.strike.kind].next
    }

    /// Lands the move that a boon grants on a place, with no wind-up.
    pub(super) fn trigger_boon(&mut self, who: Handle, kind: Option<MoveKind>, at: Vec2) {
        if let Some(kind) = kind
            && let Shape::Spot { radius, flight, .. } = self.moves[&kind].shape
        {
            let strike = self.strike_by(who, kind);
            self.missiles.spawn(Missile::falling(strike, at, radius, [self.now, self.now + flight.ticks()]));
        }
    }

    /// Sends the move that a boon has added to an attack.
    fn follow_up(&mut self, who: Handle, attack: Attack) {
        let Some(kind) = self.moves[&attack.strike.kind].then else { return };
        if let Shape::Shot { reach, speed, pierces } = self.moves[&kind].shape {
            let (strike, Fighter { position, facing, .. }) = (self.strike_by(who, kind), &self.fighters[who]);
            let to = self.ground.trace((*position, *facing, reach), SHOT_RADIUS, FeatureKind::stops_shots).0;
            self.missiles.spawn(Missile::shot(strike, [*position, to], (speed, pierces), self.now));
        } else {
            let end = if let Zone::Lane { to, .. } = attack.zone { to } else { attack.zone.origin() };
            self.trigger_boon(who, Some(kind), end);
        }
    }

    /// An attack's own zone, and then the lanes of any other shots in its fan.
    pub(super) fn fan_of(&self, kind: MoveKind, zone: Zone) -> impl Iterator<Item = Zone> + Clone {
        let Move { shape, fan, .. } = self.moves[&kind];
        let turns = (1..=fan).flat_map(|step| [-FAN_STEP, FAN_STEP].map(|side| side * step as f32));
        std::iter::once(zone).chain(turns.filter_map(move |turn| {
            let (Shape::Shot { reach, .. }, Zone::Lane { from, to, radius }) = (shape, zone) else { return None };
            let towards = Vec2::from_angle(turn).rotate((to - from).try_normalize()?);
            let to = self.ground.trace((from, towards, reach), radius, FeatureKind::stops_shots).0;
            Some(Zone::Lane { from, to, radius })
        }))
    }

    pub(super) fn strike_by(&mut self, who: Handle, kind: MoveKind) -> Strike {
        let (plain, fighter) = (self.new_strike(kind), &self.fighters[who]);
        let fury = if self.now < fighter.fury_until { self.tuning.loot.fury } else { 1.0 };
        let (power, cunning) = ((1.0 + fighter.traits.might) * fury, fighter.traits.cunning);
        Strike { by: Some(fighter.who()), faction: fighter.faction(), power, cunning, ..plain }
    }

    /// A strike with a fresh id and no attacker, as a hazard of the ground makes.
    pub(super) fn new_strike(&mut self, kind: MoveKind) -> Strike {
        self.strikes += 1;
        Strike { id: self.strikes, kind, by: None, faction: Faction::Scenery, power: 1.0, cunning: 0.0 }
    }

    pub(super) fn land_blows(&mut self) {
        for who in self.handles_of(|fighter| fighter.attack().is_some()) {
            // An earlier blow in this tick may have interrupted the attack.
            let (fighter, now) = (&self.fighters[who], self.now);
            let Some(attack) = fighter.attack() else { continue };
            let (shape, from) = (self.moves[&attack.strike.kind].shape, fighter.position);
            if now == attack.lands {
                self.events.push(Feedback::Swing { who: fighter.who(), attack }.into());
                self.launch_missiles(attack, shape, from);
                self.follow_up(who, attack);
            }
            match (attack.swing(now), shape) {
                (Swing::Active, Shape::Arc { .. }) => self.strike_all(attack.strike, attack.zone, Some(who)),
                (Swing::Active, Shape::Rush { width, .. }) => {
                    self.strike_all(attack.strike, Zone::Disc { centre: from, radius: width / 2.0 }, Some(who));
                }
                _ => {}
            }
            if let Some(obstacle) = attack.crash.filter(|_| now == attack.spent) {
                self.crash(who, obstacle);
            }
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        let missiles: ArrayVec<_, MOST_MISSILES> = self.missiles.entries().map(|(handle, _)| handle).collect();
        for handle in missiles {
            let missile = self.missiles[handle];
            let is_due = self.now >= missile.due;
            let is_spent = match missile.trajectory {
                Trajectory::Straight { speed, pierces } => self.fly_straight(missile, (speed, pierces)),
                Trajectory::Falling { radius } if is_due => {
                    self.burst(missile, radius);
                    true
                }
                Trajectory::Falling { .. } => false,
                Trajectory::Waiting { radius, holds } => self.spring_trap(missile, radius, holds),
            };
            if is_spent || is_due {
                self.missiles.remove(handle);
            }
        }
    }

    fn launch_missiles(&mut self, Attack { strike, zone, began, .. }: Attack, shape: Shape, from: Vec2) {
        let now = self.now;
        let thrown =
            |trajectory, due| Missile { strike, trajectory, from, to: zone.origin(), announced: began, left: now, due };
        match (shape, zone) {
            (Shape::Shot { speed, pierces, .. }, _) => {
                for lane in ArrayVec::<_, { 2 * WIDEST_FAN + 1 }>::from_iter(self.fan_of(strike.kind, zone)) {
                    let Zone::Lane { from, to, .. } = lane else { continue };
                    let shot = Missile::shot(strike, [from, to], (speed, pierces), now);
                    self.missiles.spawn(Missile { announced: began, ..shot });
                }
            }
            (Shape::Trap { radius, lasts, holds, .. }, _) => {
                self.missiles.spawn(thrown(Trajectory::Waiting { radius, holds: holds.ticks() }, now + lasts.ticks()));
            }
            (Shape::Spot { radius, flight, count, .. }, _) => {
                let first = thrown(Trajectory::Falling { radius }, now + flight.ticks());
                self.missiles.spawn(first);
                let line = (first.to - from).normalize_or(Vec2::X) * radius * SCATTER;
                for index in 1..count {
                    let to = self
                        .ground
                        .inside(first.to + Vec2::from_angle(TAU * index as f32 / (count - 1) as f32).rotate(line));
                    let due = first.due + Ticks(SCATTER_DELAY.0 * index);
                    let strike = Strike { id: self.new_strike(strike.kind).id, ..strike };
                    self.missiles.spawn(Missile { strike, to, due, announced: now, ..first });
                }
            }
            _ => {}
        }
    }

    fn touched(&mut self, strike: Strike, zone: Zone) -> impl Iterator<Item = Handle> + use<> {
        let is_touched = |fighter: &Fighter| {
            strike.faction.can_hurt(fighter.faction())
                && fighter.state != State::Fallen
                && zone.touches(fighter.position, fighter.traits.radius)
        };
        let touched = self.fighters.entries().filter(|(_, fighter)| is_touched(fighter)).take(self.touches_left);
        let touched: ArrayVec<_, MOST_FIGHTERS> = touched.map(|(handle, _)| handle).collect();
        self.touches_left -= touched.len();
        touched.into_iter()
    }

    fn strike_all(&mut self, strike: Strike, zone: Zone, wielder: Option<Handle>) {
        for target in self.touched(strike, zone) {
            self.resolve(Hit { strike, target, from: zone.origin(), wielder });
        }
    }

    fn burst(&mut self, Missile { strike, to, .. }: Missile, radius: f32) {
        self.events.push(Feedback::Burst { kind: strike.kind, at: to, radius }.into());
        self.strike_all(strike, Zone::Disc { centre: to, radius }, None);
    }

    /// Returns whether the missile has been stopped.
    fn fly_straight(&mut self, missile: Missile, (speed, pierces): (f32, bool)) -> bool {
        let (strike, centre) = (missile.strike, missile.position(self.now.seconds()));
        let mut is_stopped = false;
        for target in self.touched(strike, Zone::Disc { centre, radius: SHOT_RADIUS }) {
            match self.resolve(Hit { strike, target, from: missile.from, wielder: None }) {
                HitResult::Missed => continue,
                HitResult::Landed if pierces => continue,
                HitResult::Landed => {}
                HitResult::Parried => self.send_back(missile, target, speed),
            }
            is_stopped = true;
            break;
        }
        if is_stopped || self.now >= missile.due {
            self.events.push(Feedback::Burst { kind: strike.kind, at: centre, radius: 0.0 }.into());
        }
        is_stopped
    }

    fn send_back(&mut self, missile: Missile, parrier: Handle, speed: f32) {
        let (who, faction) = (self.fighters[parrier].who(), self.fighters[parrier].faction());
        let strike = Strike {
            by: Some(who),
            faction,
            power: 2.0 * missile.strike.power,
            ..self.new_strike(missile.strike.kind)
        };
        let line =
            (who.position, (missile.from - who.position).normalize_or(Vec2::X), missile.from.distance(missile.to));
        let to = self.ground.trace(line, SHOT_RADIUS, FeatureKind::stops_shots).0;
        self.missiles.spawn(Missile::shot(strike, [who.position, to], (2.0 * speed, false), self.now));
    }

    fn spring_trap(&mut self, trap: Missile, radius: f32, holds: Ticks) -> bool {
        let mut within = |radius| self.touched(trap.strike, Zone::Disc { centre: trap.to, radius });
        if within(radius * TRIGGER).next().is_none() {
            return false;
        }
        let caught = within(radius);
        self.events.push(Feedback::Burst { kind: trap.strike.kind, at: trap.to, radius }.into());
        for target in caught {
            let result = self.resolve(Hit { strike: trap.strike, target, from: trap.to, wielder: None });
            if result == HitResult::Landed && self.fighters[target].can_be_moved() {
                self.fighters[target].hold(Stun::Snared, self.now + holds, self.now);
            }
        }
        true
    }
}

fn aim(by: &Fighter, (strike, tuning): (Strike, &Move), at: Vec2, ground: &Ground, now: Tick) -> Attack {
    let (from, body_radius) = (by.position, by.traits.radius);
    let (towards, distance) = ((at - from).normalize_or(by.facing), from.distance(at));
    let (mut active, mut speed, mut crash) = (tuning.active.ticks(), None, None);
    let zone = match tuning.shape {
        Shape::Arc { reach, spread, step } => {
            let step = (distance - reach * SWEET_SPOT).clamp(0.0, step);
            let centre = ground.trace((from, towards, step), body_radius, FeatureKind::stops_feet).0;
            Zone::Fan { centre, towards, reach, spread: spread.radians() / 2.0 }
        }
        Shape::Rush { reach, width, reckless } => {
            let (to, obstacle) = ground.trace((from, towards, reach), body_radius, FeatureKind::stops_feet);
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
            Zone::Disc { centre: ground.inside(from + towards * distance.min(reach)), radius }
        }
    };
    let lands = now + tuning.windup.ticks();
    let spent = lands + active;
    let (ends, is_a_rush) = (spent + tuning.recovery.ticks(), matches!(tuning.shape, Shape::Rush { .. }));
    Attack { strike, zone, began: now, lands, spent, ends, speed, is_a_rush, crash }
}
