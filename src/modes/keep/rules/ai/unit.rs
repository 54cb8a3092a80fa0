//! The AI of one oni or one villager.

use glam::{Vec2, vec2};
use rand::RngExt;

use crate::engine::sim::{Handle, Tick, Ticks};
use crate::modes::keep::rules::battle::{Battle, nearest};
use crate::modes::keep::rules::behaviour::Node::{self, Leaf, Parallel, Selector, Sequence};
use crate::modes::keep::rules::behaviour::Status;
use crate::modes::keep::rules::fighter::{Fighter, State};
use crate::modes::keep::rules::kinds::MoveKind;
use crate::modes::keep::rules::tuning::{FighterTuning, Reply, Shape};
use crate::world::sim::Faction;

/// A foe looks for a spring when its share of health is below the first value, and drinks until it reaches the second.
const DRINK_THRESHOLDS: [f32; 2] = [0.35, 0.8];
/// A foe reacts to a hit within this time, and then to no other until `REACTION_COOLDOWN` has passed.
const REACTION_WINDOW: Ticks = Ticks(110);
const REACTION_COOLDOWN: Ticks = Ticks(330);
/// How far a villager sees, and how near an elite or a neighbour must be to matter to him.
const SIGHT: f32 = 4.5;
const FLEE_DISTANCE: f32 = 4.0;
const SPEAKING_DISTANCE: f32 = 1.8;
/// An oni turns on a villager who is nearer than this, and than the hero.
const VILLAGER_AGGRO: f32 = 2.2;
/// A unit strikes from within this share of a move's range.
const SURE_RANGE: f32 = 0.8;
/// A unit leads a moving target by only this share of the full amount, because no one runs straight for long.
const AIM_LEAD: f32 = 0.8;
const RUN_UP: f32 = 4.5;
const NEAR_ENOUGH: f32 = 0.45;
/// These paces are shares of the unit's full speed.
const STROLL_PACE: f32 = 0.35;
const CIRCLE_PACE: f32 = 0.6;
const STROLL: f32 = 3.0;

#[derive(Clone, Copy)]
enum Task {
    IsBadlyHurt,
    IsUnderAttack,
    HasTurn,
    IsAlert,
    SeesAnOni,
    IsInRange,
    Drink,
    Reply,
    TakeRunUp,
    Strike,
    Chase,
    TakePlace,
    KeepGuard,
    FleeElites,
    Chat,
    Wander,
}

use crate::modes::keep::rules::ai_state::Action;
use Task::*;

/// For oni and villagers alike, staying alive has the highest priority.
const SURVIVAL: u8 = 100;

const FIGHT: Node<Task> =
    Selector(&[(3, Leaf(TakeRunUp)), (2, Sequence(&[Leaf(IsInRange), Leaf(Strike)])), (1, Leaf(Chase))]);

const ONI: Node<Task> = Selector(&[
    (10, Leaf(Wander)),
    (40, Sequence(&[Leaf(IsAlert), Parallel(&[Leaf(TakePlace), Leaf(KeepGuard)])])),
    (60, Sequence(&[Leaf(HasTurn), FIGHT])),
    (80, Sequence(&[Leaf(IsUnderAttack), Leaf(Reply)])),
    (SURVIVAL, Sequence(&[Leaf(IsBadlyHurt), Leaf(Drink)])),
]);

const VILLAGER: Node<Task> = Selector(&[
    (10, Leaf(Wander)),
    (20, Leaf(Chat)),
    (60, Sequence(&[Leaf(SeesAnOni), FIGHT])),
    (SURVIVAL, Leaf(FleeElites)),
]);

struct Unit<'a> {
    battle: &'a mut Battle,
    who: Handle,
    now: Tick,
    position: Vec2,
    /// The point at which the unit would aim to strike its enemy, and that enemy's radius.
    enemy: Option<(Vec2, f32)>,
    wants_guard: bool,
}

pub fn think(battle: &mut Battle, who: Handle) {
    let mut unit = Unit::new(battle, who);
    let tree = if unit.me().faction() == Faction::Yokai { &ONI } else { &VILLAGER };
    tree.run(&mut |task| unit.perform(task));
    if unit.wants_guard && unit.me().is_ready() {
        battle.request_guard(who);
    } else {
        battle.fighters[who].lower_guard(battle.now);
    }
}

pub fn follow_through(battle: &mut Battle, who: Handle, next: MoveKind) {
    if let Some((at, _)) = Unit::new(battle, who).enemy {
        battle.request_attack(who, next, at);
    }
}

impl<'a> Unit<'a> {
    fn new(battle: &'a mut Battle, who: Handle) -> Self {
        let (me, hero) = (&battle.fighters[who], battle.hero());
        let position = me.position;
        let within = |reach: f32| move |other: &&Fighter| other.position.distance(position) < reach;
        let enemy = if me.faction() == Faction::Yokai {
            let villagers = battle.fighters.iter().filter(|other| other.faction() == Faction::Villagers);
            nearest(villagers.filter(within(VILLAGER_AGGRO)).chain([hero]), position)
        } else {
            // A freed villager attacks neither a sleeper nor another villager.
            let is_plain_oni =
                |foe: &&Fighter| !foe.kind.is_elite() && foe.kind != me.kind && foe.state != State::Asleep;
            nearest(battle.foes().filter(is_plain_oni).filter(within(SIGHT)), position)
        };
        let enemy = enemy.map(|enemy| (enemy.position, enemy.velocity, enemy.traits.radius));
        let mut unit = Self { now: battle.now, battle, who, position, enemy: None, wants_guard: false };
        unit.enemy = enemy
            .map(|(at, velocity, body_radius)| (unit.battle.ground.inside(at + velocity * unit.lead(at)), body_radius));
        unit
    }

    fn perform(&mut self, task: Task) -> Status {
        let ai = self.me().ai;
        match task {
            IsBadlyHurt => {
                (self.me().vitals.share() < DRINK_THRESHOLDS[usize::from(ai.action == Action::Drinking)]).into()
            }
            IsUnderAttack => (self.now >= ai.next_reaction && self.is_under_attack()).into(),
            HasTurn => ai.turn.is_some_and(|turn| !turn.is_used).into(),
            IsAlert => ai.is_alert.into(),
            SeesAnOni => self.enemy.is_some().into(),
            IsInRange => self.is_in_range().into(),
            Drink => running_if(self.drink()),
            Reply => self.reply().into(),
            TakeRunUp => running_if(self.take_run_up()),
            Strike => self.strike(),
            Chase => running_if(self.enemy.map(|(at, _)| self.go(Action::Attacking, at, 1.0, None))),
            TakePlace => running_if(self.enemy.map(|(at, _)| self.take_place(at))),
            KeepGuard => {
                self.wants_guard = self.fighter_tuning().reply == Reply::Guard;
                Status::Done
            }
            FleeElites => running_if(self.flee_elites()),
            Chat => running_if(self.chat()),
            Wander => self.wander(),
        }
    }

    fn me(&self) -> &Fighter {
        &self.battle.fighters[self.who]
    }

    fn me_mut(&mut self) -> &mut Fighter {
        &mut self.battle.fighters[self.who]
    }

    fn fighter_tuning(&self) -> &FighterTuning {
        &self.battle.tuning.breeds[&self.me().kind]
    }

    fn next_move(&self) -> MoveKind {
        let moves = &self.fighter_tuning().moves[self.me().ai.rage];
        moves[self.me().ai.moves_made % moves.len()]
    }

    /// The seconds by which the unit aims ahead of its target. It leads on half of its turns, so that running in
    /// circles is no defence. A charge never leads, so that the player can lure it.
    fn lead(&self, enemy: Vec2) -> f32 {
        let (me, tuning) = (self.me(), &self.battle.moves[&self.next_move()]);
        let flight = match tuning.shape {
            _ if me.ai.turn.is_none() || (me.serial as usize + me.ai.moves_made / 2).is_multiple_of(2) => {
                return 0.0;
            }
            Shape::Rush { reckless: true, .. } => return 0.0,
            Shape::Shot { speed, .. } => self.position.distance(enemy) / speed,
            Shape::Spot { flight, .. } => flight.0 as f32,
            _ => 0.0,
        };
        AIM_LEAD * (tuning.windup.0 as f32 + flight)
    }

    /// Walks towards `to`, round any obstacle, at the share `pace` of full speed.
    fn go(&mut self, action: Action, to: Vec2, pace: f32, watching: Option<Vec2>) {
        let (from, body_radius) = (self.position, self.me().traits.radius);
        let is_there = self.battle.ground.footing(to, body_radius).distance(from) < NEAR_ENOUGH;
        let heading = if is_there { Vec2::ZERO } else { self.battle.ground.way(from, to, body_radius) * pace };
        let me = self.me_mut();
        (me.ai.action, me.heading, me.gaze) = (action, heading, watching.map(|point| point - from));
    }

    fn is_under_attack(&self) -> bool {
        let me = self.me();
        let is_aimed_at = self
            .battle
            .hero()
            .attack()
            .is_some_and(|attack| self.now < attack.spent && attack.zone.touches(me.position, me.traits.radius));
        me.ai.is_alert && (is_aimed_at || me.hurt_at.is_some_and(|hurt| self.now < hurt + REACTION_WINDOW))
    }

    fn is_in_range(&self) -> bool {
        let shape = self.battle.moves[&self.next_move()].shape;
        // A swing waits for a clear line to its target, and so does a charge by a foe that has raged. Any other attack
        // can be lured into cover.
        let is_wary =
            matches!(shape, Shape::Arc { .. }) || matches!(shape, Shape::Rush { .. }) && self.me().ai.rage > 0;
        self.enemy.is_some_and(|(at, body_radius)| {
            self.position.distance(at) <= shape.range() * SURE_RANGE + body_radius
                && (!is_wary || self.battle.ground.can_see(self.position, at))
        })
    }

    /// A foe that is too near to charge leaps back, at most once in a turn.
    fn take_run_up(&mut self) -> Option<()> {
        let is_a_charge = matches!(self.battle.moves[&self.next_move()].shape, Shape::Rush { reckless: true, .. });
        let away = self.enemy.map(|(at, _)| self.position - at).filter(|away| is_a_charge && away.length() < RUN_UP)?;
        self.me().ai.turn.filter(|turn| !turn.has_leapt && self.is_in_range())?;
        self.battle.request_dodge(self.who, away.normalize_or(Vec2::X)).then_some(())?;
        self.me_mut().ai.turn.as_mut()?.has_leapt = true;
        Some(())
    }

    fn strike(&mut self) -> Status {
        let (Some((at, _)), kind, rest) = (self.enemy, self.next_move(), self.fighter_tuning().rest.ticks()) else {
            return Status::Failed;
        };
        self.go(Action::Attacking, self.position, 0.0, Some(at));
        // A villager is in no squad, so he times his own attacks.
        let is_rested = self.me().ai.turn.is_some() || self.now >= self.me().ai.rested;
        if !is_rested || !self.battle.request_attack(self.who, kind, at) {
            return Status::Running;
        }
        let me = self.me_mut();
        me.ai.moves_made += 1;
        me.ai.rested = me.attack().map_or(me.since, |attack| attack.ends) + rest;
        me.ai.turn.iter_mut().for_each(|turn| turn.is_used = true);
        Status::Done
    }

    /// Reacts to being attacked, and returns whether the reaction uses up this decision.
    fn reply(&mut self) -> bool {
        let away = (self.position - self.battle.hero().position).normalize_or(Vec2::X);
        let has_replied = match self.fighter_tuning().reply {
            // The foe only moves to the front of the queue for a turn, so the limit on attackers still holds.
            Reply::Trade => {
                self.me_mut().ai.rested = Tick(0);
                self.me_mut().ai.next_reaction = self.now + REACTION_COOLDOWN;
                return false;
            }
            Reply::Guard => {
                self.wants_guard = self.me().is_ready();
                self.wants_guard
            }
            Reply::Dodge => {
                let aside = if self.battle.rng.random() { away.perp() } else { -away.perp() };
                self.me().is_ready() && self.battle.request_dodge(self.who, (away + aside).normalize())
            }
        };
        if has_replied {
            self.me_mut().ai.next_reaction = self.now + REACTION_COOLDOWN;
        }
        has_replied
    }

    fn take_place(&mut self, enemy: Vec2) {
        let place = self.me().ai.place;
        let is_far = self.position.distance(enemy) > self.fighter_tuning().standoff + 2.0;
        self.go(Action::Circling, place, if is_far { 1.0 } else { CIRCLE_PACE }, Some(enemy));
    }

    fn drink(&mut self) -> Option<()> {
        let spring = self.battle.springs().next()?.centre();
        self.go(Action::Drinking, spring, 1.0, None);
        Some(())
    }

    fn flee_elites(&mut self) -> Option<()> {
        let elite = nearest(self.battle.foes().filter(|foe| foe.kind.is_elite()), self.position)?.position;
        // A villager who is already fleeing keeps going for longer, so that he does not dither at the boundary.
        let flee_distance = if self.me().ai.action == Action::Fleeing { 1.4 * FLEE_DISTANCE } else { FLEE_DISTANCE };
        let away = Some(self.position - elite).filter(|away| away.length() < flee_distance)?.normalize_or(Vec2::X);
        // With a wall ahead, running to one side gets farther from the elite.
        let refuges =
            [away.perp(), -away.perp(), away].map(|way| self.battle.ground.inside(self.position + way * FLEE_DISTANCE));
        let refuge = refuges.into_iter().max_by(|a, b| a.distance(elite).total_cmp(&b.distance(elite)))?;
        self.go(Action::Fleeing, refuge, 1.0, None);
        Some(())
    }

    /// A villager chats with a neighbour for as long as he would have stood still anyway.
    fn chat(&mut self) -> Option<()> {
        let me = self.me();
        let friends = self.battle.fighters.iter().filter(|other| other.serial != me.serial && !other.is_foe());
        let friend = nearest(friends, self.position)?.position;
        if friend.distance(self.position) > SPEAKING_DISTANCE || self.now + Ticks(120) >= me.ai.stroll.1 {
            return None;
        }
        self.go(Action::Chatting, self.position, 0.0, Some(friend));
        Some(())
    }

    /// Strolls somewhere near, and stands there a while.
    fn wander(&mut self) -> Status {
        if self.now >= self.me().ai.stroll.1 {
            let rng = &mut self.battle.rng;
            let offset = vec2(rng.random_range(-STROLL..STROLL), rng.random_range(-STROLL..STROLL));
            let until = self.now + Ticks(rng.random_range(360..600));
            self.me_mut().ai.stroll = (self.battle.ground.inside(self.position + offset), until);
        }
        self.go(Action::Strolling, self.me().ai.stroll.0, STROLL_PACE, None);
        if self.me().heading == Vec2::ZERO {
            self.me_mut().ai.action = Action::Idling;
        }
        Status::Running
    }
}

/// An action that could be started keeps running until a branch of greater weight takes over.
fn running_if(began: Option<()>) -> Status {
    if began.is_some() { Status::Running } else { Status::Failed }
}
