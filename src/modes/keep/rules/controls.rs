//! Turns the player's commands into the hero's requests.

use glam::Vec2;

use super::battle::{Battle, nearest};
use super::command::{Command, Press};
use super::event::Feedback;
use super::fighter::{Fighter, State};
use super::kinds::MoveKind;
use super::tuning::Shape;
use crate::engine::sim::Tick;

/// An attack turns to a foe this much beyond its range, so that a near miss at least faces the right way.
const AIM_SLACK: f32 = 1.5;
/// With no foe to aim at, an attack is aimed this far ahead.
const BLIND_AIM: f32 = 3.0;
/// A pursuit strikes at this share of the attack's range.
const PURSUIT_RANGE: f32 = 0.85;
const ARRIVED: f32 = 0.2;

#[derive(Default)]
pub struct Controls {
    stick: Vec2,
    is_guarding: bool,
    is_attacking: bool,
    /// A buffered press that has not been carried out yet, and the last tick on which it still can be.
    waiting: Option<(Press, Tick)>,
    tap_order: Option<TapOrder>,
}

/// What a single tap on a foe or on the ground has told the hero to do.
#[derive(Clone, Copy)]
enum TapOrder {
    Pursue(u32),
    WalkTo(Vec2),
}

impl Controls {
    pub fn are_held(&self) -> bool {
        self.stick != Vec2::ZERO || self.is_guarding || self.is_attacking || self.tap_order.is_some()
    }

    /// Where a tap has sent the hero.
    pub fn destination(&self) -> Option<Vec2> {
        if let Some(TapOrder::WalkTo(place)) = self.tap_order { Some(place) } else { None }
    }

    pub fn forget_tap_order(&mut self) {
        (self.tap_order, self.waiting) = (None, None);
    }

    pub fn take(&mut self, command: Command, battle: &Battle) {
        match command {
            Command::Steer(tilt) => (self.stick, self.tap_order) = (tilt.push(), None),
            Command::Press(press) => {
                self.waiting = Some((press, battle.now + battle.tuning.combat.buffer.ticks()));
                self.is_guarding |= press == Press::Guard;
                // A dodge keeps the tap order for now, because it takes its direction from that.
                self.tap_order.take_if(|_| press != Press::Dodge);
            }
            Command::LowerGuard => self.is_guarding = false,
            Command::HoldAttack => {
                self.is_attacking = true;
                self.take(Command::Press(Press::Attack), battle);
            }
            Command::LiftAttack => self.is_attacking = false,
            Command::Pursue(serial) => self.tap_order = Some(TapOrder::Pursue(serial)),
            Command::WalkTo(place) => {
                self.tap_order = Some(Vec2::from(place))
                    .filter(|place| place.is_finite())
                    .map(|place| battle.ground.inside(place))
                    .map(TapOrder::WalkTo);
            }
            Command::Release => *self = Self::default(),
            Command::Choose(_) | Command::Skip => {}
        }
    }

    pub fn drive(&mut self, battle: &mut Battle) {
        let heading = self.follow_tap_order(battle).filter(|_| self.stick == Vec2::ZERO).unwrap_or(self.stick);
        self.waiting = self.waiting.filter(|&(press, until)| battle.now <= until && !self.obey(press, heading, battle));
        if self.is_attacking && !self.is_guarding && self.waiting.is_none() {
            self.obey(Press::Attack, heading, battle);
        }
        if !self.is_guarding {
            battle.fighters[battle.hero].lower_guard(battle.now);
        } else if battle.hero().is_ready() {
            battle.request_guard(battle.hero);
        }
        let gaze = matches!(battle.hero().state, State::Guarding { .. }).then(|| towards_danger(battle)).flatten();
        let hero = &mut battle.fighters[battle.hero];
        // A guard turns at once, or it would be too late to parry.
        hero.face(gaze.unwrap_or(hero.facing));
        (hero.heading, hero.gaze) = (heading, gaze);
    }

    /// Returns the direction to walk in, if there is any walking left to do.
    fn follow_tap_order(&mut self, battle: &mut Battle) -> Option<Vec2> {
        let (tap_order, hero) = (self.tap_order.take()?, battle.hero());
        let (from, body_radius) = (hero.position, hero.traits.radius);
        let to = match tap_order {
            TapOrder::WalkTo(place) => {
                Some(battle.ground.footing(place, body_radius + ARRIVED)).filter(|to| to.distance(from) > ARRIVED)?
            }
            TapOrder::Pursue(serial) => {
                let foe = battle.with_serial(serial).filter(|foe| foe.is_foe())?;
                let (to, kind) = (foe.position, move_for(Press::Attack, battle)?);
                let range = battle.moves[&kind].shape.range() * PURSUIT_RANGE + foe.traits.radius;
                // While the stick is held, a tap on a foe only aims the attack.
                let is_there =
                    self.stick != Vec2::ZERO || to.distance(from) <= range && battle.ground.can_see(from, to);
                if is_there && battle.request_attack(battle.hero, kind, to) {
                    return None;
                }
                to
            }
        };
        self.tap_order = Some(tap_order);
        Some(battle.ground.way(from, to, body_radius))
    }

    /// Returns whether the press has been dealt with.
    fn obey(&mut self, press: Press, heading: Vec2, battle: &mut Battle) -> bool {
        let hero = battle.hero();
        let Some(kind) = move_for(press, battle) else {
            if press == Press::Guard {
                return battle.request_guard(battle.hero);
            }
            self.tap_order = None;
            return battle.request_dodge(battle.hero, heading.normalize_or(-hero.facing));
        };
        let tuning = &battle.moves[&kind];
        if hero.energy < tuning.energy {
            battle.events.push(Feedback::NoEnergy.into());
            return true;
        }
        let ahead = heading.normalize_or(hero.facing);
        let foe = auto_target(battle, tuning.shape, ahead, heading != Vec2::ZERO);
        battle.request_attack(battle.hero, kind, foe.map_or(hero.position + ahead * BLIND_AIM, |foe| foe.position))
    }
}

/// The move that a press would begin now.
pub fn move_for(press: Press, battle: &Battle) -> Option<MoveKind> {
    let moves = &battle.tuning.breeds[&battle.hero().kind].moves[0];
    match press {
        Press::Attack => Some(battle.next_in_chain(battle.hero()).unwrap_or(moves[0])),
        Press::FirstSkill => Some(moves[1]),
        Press::SecondSkill => Some(moves[2]),
        Press::Dodge | Press::Guard => None,
    }
}

/// The nearest foe in front, or failing that the nearest behind. A rush that is being steered never turns round for a
/// foe.
fn auto_target(battle: &Battle, shape: Shape, ahead: Vec2, is_steered: bool) -> Option<&Fighter> {
    let from = battle.hero().position;
    let in_range = |slack: f32| {
        battle.foes().filter(move |foe| foe.position.distance(from) <= shape.range() + foe.traits.radius + slack)
    };
    let is_open = |foe: &&Fighter| !matches!(shape, Shape::Shot { .. }) || battle.ground.can_see(from, foe.position);
    let in_front =
        |slack| nearest(in_range(slack).filter(is_open).filter(|foe| (foe.position - from).dot(ahead) > 0.0), from);
    if is_steered && matches!(shape, Shape::Rush { .. }) {
        return in_front(0.0);
    }
    in_front(0.0).or_else(|| nearest(in_range(0.0).filter(is_open), from)).or_else(|| in_front(AIM_SLACK))
}

/// The direction of the blow that will reach the hero first, or else of the nearest foe.
fn towards_danger(battle: &Battle) -> Option<Vec2> {
    let (from, body_radius) = (battle.hero().position, battle.hero().traits.radius);
    let threats = battle.threats().filter(|mark| mark.zone.touches(from, body_radius));
    let source = threats.min_by_key(|mark| mark.reaches(from, body_radius)).map(|mark| mark.zone.origin());
    (source.or_else(|| nearest(battle.foes(), from).map(|foe| foe.position))? - from).try_normalize()
}
