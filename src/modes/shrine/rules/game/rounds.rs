//! The phases, and the foes that each round sends.

use std::cmp::Reverse;

use super::{Arrival, Events, ShrineDefence};
use crate::engine::rules::Outcome;
use crate::engine::sim::Seconds;
use crate::modes::shrine::rules::Cell;
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::foe::{Foe, Movement};
use crate::modes::shrine::rules::kinds::FoeKind;
use crate::modes::shrine::rules::level::Group;
use crate::modes::shrine::rules::phase::Phase;
use crate::modes::shrine::rules::tuning::scaled;
use crate::world::sim::{Faction, Vitals};

impl ShrineDefence {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The last round that has begun, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The rounds that the shrine has outlasted, as counted whenever the field is clear or a round begins.
    pub fn rounds_held(&self) -> u32 {
        self.rounds_held
    }

    /// What a round multiplies its foes' health and healing by.
    pub fn strength(&self, round: u32) -> f32 {
        let compounded = self.endless().map_or(1.0, |endless| libm::powf(endless.compound, (round - 1) as f32));
        self.level().strength(round) * compounded
    }

    pub fn next_round(&self) -> Option<&[Group]> {
        self.level().rounds.get(self.round as usize).map(Vec::as_slice)
    }

    /// The share of the wait for the next round that is left, if there is such a wait.
    pub fn wait_left(&self) -> Option<f32> {
        let (until, whole) = match self.phase {
            Phase::Build { until } => (until?, self.tuning.phases.build),
            Phase::Repair { until } => (until, self.tuning.phases.repair),
            Phase::Defend | Phase::Celebrate => return None,
        };
        Some((until.since(self.clock).seconds() / whole.0) as f32)
    }

    /// The coins that calling the next round would pay, or `None` if it cannot be called yet. It can be called once
    /// every foe of this round has appeared and those of the round before are gone. Calling the first round pays
    /// nothing, so that nobody is hurried while planning.
    pub fn call_bonus(&self) -> Option<u32> {
        let is_clear = self.arrivals.is_empty() && self.foes.iter().all(|foe| foe.round == self.round);
        let share = if self.round == 0 { 0.0 } else { self.wait_left().map_or(1.0, |left| left / 2.0) };
        (is_clear && self.next_round().is_some()).then(|| scaled(self.tuning.phases.most_call_bonus, share))
    }

    pub(super) fn begin_round(&mut self, bonus: u32, events: &mut Events) {
        let level = &self.setup.level;
        let mut start = Seconds(0.0);
        for group in &level.rounds[self.round as usize] {
            let gap = group.gap.unwrap_or(self.tuning.foes[&group.kind].gap);
            start = group.at.unwrap_or(start);
            for _ in 0..group.count {
                let place = self.arrivals.len();
                let route = group.route.map_or(place % level.routes.len(), |route| route as usize - 1);
                self.arrivals.push(Arrival { at: self.clock + start.ticks(), place, kind: group.kind, route });
                start += gap;
            }
        }
        self.arrivals.sort_unstable_by_key(|arrival| Reverse((arrival.at, arrival.place)));
        self.rounds_held = self.rounds_held.max(self.round.saturating_sub(1));
        (self.round, self.phase) = (self.round + 1, Phase::Defend);
        self.earn(bonus);
        events.push(ShrineEvent::Round { round: self.round, coins: bonus });
    }

    pub(super) fn spawn_arrivals(&mut self, events: &mut Events) {
        if self.wait_left() == Some(0.0) {
            self.begin_round(0, events);
        }
        while let Some(Arrival { kind, route, .. }) = self.arrivals.pop_if(|arrival| arrival.at <= self.clock) {
            let way = &self.field.ways[route];
            let movement = match way.road[..] {
                _ if self.tuning.foes[&kind].flies => Movement::Flight,
                [] => Movement::Maze { turned_back: 0 },
                _ => Movement::Road { route, index: 0 },
            };
            let mut foe = self.new_foe(kind, self.round, movement, way.gate, events);
            foe.look_ahead(&self.field);
            self.foes.spawn(foe);
        }
    }

    /// Makes a foe with the health that it has in that round.
    pub(super) fn new_foe(
        &mut self,
        kind: FoeKind,
        round: u32,
        movement: Movement,
        gate: Cell,
        events: &mut Events,
    ) -> Foe {
        let foe_tuning = &self.tuning.foes[&kind];
        let vitals = Vitals::new(Faction::Yokai, scaled(foe_tuning.health, self.strength(round)), foe_tuning.armour);
        let is_new = !std::mem::replace(&mut self.met[kind as usize], true);
        events.push(Feedback::Arrival { kind, gate, is_new }.into());
        self.serial += 1;
        Foe::new(kind, self.serial, round, vitals, movement, gate)
    }

    pub(super) fn check_round_end(&mut self, events: &mut Events) {
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
        } else if self.phase == Phase::Defend && self.arrivals.is_empty() && self.foes.is_empty() {
            self.rounds_held = self.round;
            if self.next_round().is_some() {
                self.phase = Phase::Repair { until: self.clock + self.tuning.phases.repair.ticks() };
                events.push(Feedback::RoundOver.into());
            } else {
                (self.phase, self.outcome) = (Phase::Celebrate, Some(Outcome::Won));
            }
        }
    }
}
