//! How a bot notices a blow coming, and walks out of it, dodges it or parries it.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use glam::Vec2;
use rand::RngExt;
use rand_distr::StandardNormal;

use super::plan::Plan;
use crate::engine::rules::Rules;
use crate::engine::sim::{Stream, Ticks};
use crate::modes::keep::rules::attack::Mark;
use crate::modes::keep::rules::command::{Command, Press};
use crate::modes::keep::rules::fighter::State;
use crate::modes::keep::rules::game::OniKeep;
use crate::modes::keep::rules::ground::FIELD;
use crate::modes::keep::rules::kinds::FighterKind;

/// The bot tries to press this many ticks before a blow lands.
const LEAD: f32 = 12.0;
/// The bot goes on attacking while a blow is more than this far off. It allows longer for a blow that it cannot guard.
const GUARDABLE_HORIZON: Ticks = Ticks(48);
const UNGUARDABLE_HORIZON: Ticks = Ticks(80);
const MARGIN: f32 = 0.2;
const DIRECTIONS: u8 = 12;

pub struct Perception {
    reaction: Ticks,
    /// The standard deviation of the bot's timing, in ticks.
    error: f32,
    /// The probability of overlooking a blow, for each mark that is on the ground.
    oversight: f64,
    /// The latest strikes, and how the bot means to answer each.
    seen: ArrayVec<SeenAttack, 16>,
    rng: Stream,
}

#[derive(Clone, Copy)]
struct SeenAttack {
    strike: u32,
    /// How long before the blow lands the bot will press, or `None` if it overlooked the blow.
    lead: Option<Ticks>,
}

impl Perception {
    pub fn perfect(rng: Stream) -> Self {
        Self { reaction: Ticks(0), error: 0.0, oversight: 0.0, seen: ArrayVec::new(), rng }
    }

    pub fn human(rng: Stream) -> Self {
        Self { reaction: Ticks(30), error: 9.0, oversight: 0.16, ..Self::perfect(rng) }
    }

    /// Whether the bot knows of a blow that will cover this place.
    pub fn fears(&self, game: &OniKeep, place: Vec2) -> bool {
        self.known(game).any(|(mark, _)| mark.zone.touches(place, game.battle().hero().traits.radius + MARGIN))
    }

    /// Returns `None` while no blow needs an answer.
    pub fn defend(&mut self, game: &OniKeep) -> Option<Plan> {
        self.look(game);
        let (hero, now) = (game.battle().hero(), game.now());
        let (place, body_radius) = (hero.position, hero.traits.radius);
        let over_him = self.known(game).filter(|(mark, _)| mark.zone.touches(place, body_radius + MARGIN));
        let (mark, lead) = over_him.min_by_key(|(mark, _)| mark.reaches(place, body_radius))?;
        let wait = mark.reaches(place, body_radius).since(now);
        let is_guardable = !game.tuning_of(mark.strike.kind).breaks_guard;
        if wait > if is_guardable { GUARDABLE_HORIZON } else { UNGUARDABLE_HORIZON } {
            return None;
        }
        let has_answered = matches!(hero.state, State::Dodging { .. } | State::Guarding { .. });
        let can_parry = hero.kind == FighterKind::Samurai && is_guardable;
        let press = if can_parry || now < hero.dodge_ready { Press::Guard } else { Press::Dodge };
        let action =
            (wait <= lead && !has_answered && mark.zone.touches(place, body_radius)).then_some(Command::Press(press));
        Some(Plan { push: if can_parry { Vec2::ZERO } else { self.way_out(game, mark) }, action })
    }

    fn look(&mut self, game: &OniKeep) {
        let threats = game.battle().threats();
        for mark in threats.clone().filter(|mark| game.now() >= mark.since + self.reaction) {
            if self.seen.iter().all(|seen| seen.strike != mark.strike.id) {
                let is_overlooked = self.rng.random_bool(self.oversight * threats.clone().count().min(3) as f64);
                let lead = LEAD + self.error * self.rng.sample::<f32, _>(StandardNormal);
                if self.seen.is_full() {
                    self.seen.remove(0);
                }
                // A press that would come after the blow is the same as overlooking it.
                let lead = (!is_overlooked && lead > 0.0).then_some(Ticks(lead as u32));
                self.seen.push(SeenAttack { strike: mark.strike.id, lead });
            }
        }
    }

    fn known(&self, game: &OniKeep) -> impl Iterator<Item = (Mark, Ticks)> {
        let lead = |mark: &Mark| self.seen.iter().find(|seen| seen.strike == mark.strike.id)?.lead;
        game.battle().threats().filter_map(move |mark| Some((mark, lead(&mark)?)))
    }

    /// The direction that leaves the marks soonest and keeps the most room to move.
    fn way_out(&self, game: &OniKeep, mark: Mark) -> Vec2 {
        let (hero, ground) = (game.battle().hero(), &game.battle().ground);
        let cost = |way: Vec2| {
            let places =
                [0.7, 1.4, 2.1, 2.8].map(|length| ground.footing(hero.position + way * length, hero.traits.radius));
            let dangers = places.iter().filter(|&&place| self.fears(game, place)).count();
            let is_cornered = places[3].distance(hero.position) < 2.0;
            let backwards = -way.dot((hero.position - mark.zone.origin()).normalize_or_zero());
            dangers as f32 + f32::from(is_cornered) + 0.2 * backwards + 0.02 * places[3].distance(FIELD / 2.0)
        };
        let ways = (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(DIRECTIONS)));
        ways.map(|way| (cost(way), way)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |(_, way)| way)
    }
}
