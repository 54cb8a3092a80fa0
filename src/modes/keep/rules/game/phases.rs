//! What each phase does with a tick, and what ends it.

use super::{Next, OniKeep, Phase};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::Ticks;
use crate::modes::keep::rules::ai::{self, Squad};
use crate::modes::keep::rules::command::Command;
use crate::modes::keep::rules::event::{KeepEvent, PhaseName};
use crate::modes::keep::rules::fighter::{State, Stun};
use crate::modes::keep::rules::ground::START;
use crate::modes::keep::rules::kinds::Prize;
use crate::modes::keep::rules::tuning::Goal;
use crate::modes::keep::rules::waves::Waves;

/// How long the opening phase lasts: for a later arena of a stage, for a stage's first arena, and for a boss's.
const OPENINGS: [Ticks; 3] = [Ticks(70), Ticks(230), Ticks(520)];
const CELEBRATION: Ticks = Ticks(280);
const TRIAL_CELEBRATION: Ticks = Ticks(190);
/// Neither of two gates can be taken sooner, so that the last step of a fight does not choose one.
const GATES_OPENING: Ticks = Ticks(90);
const RAGE: Ticks = Ticks(170);

impl OniKeep {
    pub(super) fn obey(&mut self, command: Command) {
        match (command, self.phase) {
            // Two fingers that land together must not also choose from an offer that has not been seen.
            (Command::Choose(index), Phase::Choosing(offer)) if self.now() > self.since => {
                if let Some(&kind) = offer.get(usize::from(index)) {
                    self.grant(kind);
                    self.battle.events.push(KeepEvent::Boon { kind });
                    self.go_on();
                }
            }
            (Command::Skip, Phase::Ending { .. }) => self.phase = Phase::Ending { until: self.now() },
            _ => {}
        }
        self.controls.take(command, &self.battle);
    }

    pub(super) fn play(&mut self) {
        let now = self.now();
        match self.phase {
            Phase::Opening { until } if now >= until => {
                self.waves = Waves::new(now, self.strength());
                self.enter(Phase::Fight, PhaseName::Fight);
            }
            Phase::Fight => self.fight(),
            Phase::Onward => self.go_onward(),
            Phase::Cleared { until } if now >= until && self.next == Next::Stage && self.stages.len() == 1 => {
                match self.tuning.ending.filter(|_| self.stage_number() == self.stage_count()) {
                    Some(length) => self.enter(Phase::Ending { until: now + length.ticks() }, PhaseName::Ending),
                    None => self.outcome = Some(Outcome::Won),
                }
            }
            Phase::Cleared { until } if now >= until => self.go_on(),
            Phase::Ending { until } if now >= until => self.outcome = Some(Outcome::Won),
            Phase::Opening { .. } | Phase::Cleared { .. } | Phase::Choosing(_) | Phase::Ending { .. } => {}
        }
    }

    /// Offers a boon while any is owed, and then moves on.
    fn go_on(&mut self) {
        if self.boons_owed > 0
            && let Some(offer) = self.offer()
        {
            self.boons_owed -= 1;
            return self.enter(Phase::Choosing(offer), PhaseName::Boon);
        }
        match self.next {
            Next::Gates => self.enter(Phase::Onward, PhaseName::Onward),
            Next::Arena => self.begin_arena(self.arena + 1),
            Next::Stage => {
                self.stages.start += 1;
                self.begin_stage();
            }
        }
    }

    pub(super) fn begin_stage(&mut self) {
        self.battle.renew_hero(self.heros_traits());
        self.is_a_trial = false;
        self.time_left = self.time_limit().ticks();
        self.begin_arena(0);
    }

    fn begin_arena(&mut self, index: usize) {
        let tuning = self.tuning.clone();
        let stage = &tuning.stages[self.stages.start];
        let (arena, now) = (&stage.arenas[index], self.now());
        self.battle.move_to(&arena.ground, START);
        let trial = tuning.gates.as_ref().filter(|_| self.is_a_trial);
        for post in arena.posted.iter().chain(trial.map(|gates| &gates.trial_guard)) {
            if let Some(foe) = self.battle.spawn_foe(post.kind, post.at.into(), self.strength()) {
                foe.ai.is_alert = arena.goal == Goal::Boss;
                foe.enter(if post.asleep { State::Asleep } else { State::Free }, now);
            }
        }
        (self.arena, self.count_before) = (index, self.battle.count);
        (self.squad, self.waves) = (Squad::default(), Waves::default());
        self.controls.forget_tap_order();
        self.deal_prizes();
        let opening = OPENINGS[if arena.goal == Goal::Boss { 2 } else { usize::from(index == 0) }];
        self.enter(Phase::Opening { until: now + opening }, PhaseName::Opening);
    }

    /// The share that is added to the health and the damage of this arena's foes.
    fn strength(&self) -> f32 {
        let trial = self.tuning.gates.as_ref().filter(|_| self.is_a_trial);
        self.stage().strength + trial.map_or(0.0, |gates| gates.trial_strength)
    }

    fn fight(&mut self) {
        let tuning = self.tuning.clone();
        let stage = &tuning.stages[self.stages.start];
        let wanted = matches!(self.goal(), Goal::Defeat(_)).then(|| self.still_wanted());
        self.waves.run(&mut self.battle, stage, &stage.arenas[self.arena], wanted);
        self.run_battle();
        self.enrage();
        if self.battle.hero().state == State::Fallen {
            self.outcome = Some(Outcome::Lost);
        } else if self.still_wanted() == 0 {
            self.win_arena();
        } else {
            self.count_down();
        }
    }

    fn go_onward(&mut self) {
        let destination = self.controls.destination();
        self.run_battle();
        let is_open = self.prizes.is_none() || self.now() >= self.since + GATES_OPENING;
        let taken = self.gates().into_iter().find(|gate| is_open && gate.admits(self.battle.hero(), destination));
        if self.battle.hero().state == State::Fallen {
            self.outcome = Some(Outcome::Lost);
        } else if let Some(gate) = taken {
            self.go_through(gate.prize);
            self.go_on();
        } else if self.prizes.is_none() {
            // A choice between two gates is not hurried.
            self.count_down();
        }
    }

    fn run_battle(&mut self) {
        self.controls.drive(&mut self.battle);
        let is_alarmed = self.is_alarmed();
        ai::think(&mut self.battle, &mut self.squad, is_alarmed);
        self.battle.end_tick(self.phase == Phase::Fight);
    }

    fn count_down(&mut self) {
        self.time_left.0 -= 1;
        if self.time_left == Ticks(0) {
            self.announce(PhaseName::TimeUp);
            self.outcome = Some(Outcome::Lost);
        }
    }

    /// A foe with several lists of moves uses each for an equal share of its health. It roars as it goes on to the next
    /// list, which ends even a daze.
    fn enrage(&mut self) {
        let (now, mut has_raged) = (self.now(), false);
        for foe in self.battle.fighters.iter_mut().filter(|fighter| fighter.is_foe()) {
            let lists = self.tuning.breeds[&foe.kind].moves.len();
            if foe.ai.rage + 1 < lists && foe.vitals.share() <= 1.0 - (foe.ai.rage + 1) as f32 / lists as f32 {
                (foe.ai.rage, foe.ai.moves_made, has_raged) = (foe.ai.rage + 1, 0, true);
                foe.enter(State::Stunned { cause: Stun::Roaring, until: now + RAGE }, now);
            }
        }
        if has_raged {
            self.announce(PhaseName::Rage);
        }
    }

    fn win_arena(&mut self) {
        self.battle.defeat_all_foes();
        self.waves.pending_spawns.clear();
        if self.is_a_trial {
            [Prize::Boon, Prize::Health].into_iter().for_each(|prize| self.award(prize));
        }
        if self.arena + 1 < self.stage().arenas.len() {
            self.next = Next::Gates;
            return match self.is_a_trial {
                true => self.enter(Phase::Cleared { until: self.now() + TRIAL_CELEBRATION }, PhaseName::TrialWon),
                false => self.go_on(),
            };
        }
        (self.next, self.boons_owed) = (Next::Stage, self.boons_owed + 1);
        let (rewards, seconds) = (self.rewards(), self.time_left.seconds() as u32);
        self.stages_cleared += 1;
        self.bonus += rewards.stage + rewards.second * seconds + rewards.health * self.battle.hero().vitals.health();
        self.enter(Phase::Cleared { until: self.now() + CELEBRATION }, PhaseName::Cleared);
    }

    fn enter(&mut self, phase: Phase, name: PhaseName) {
        (self.phase, self.since) = (phase, self.now());
        self.announce(name);
    }

    fn announce(&mut self, name: PhaseName) {
        self.battle.events.push(KeepEvent::Phase { name, stage: self.stage_number(), arena: self.arena_number() });
    }
}
