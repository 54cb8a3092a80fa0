//! What each phase does with a tick, and what ends it.

use super::{OniKeep, Phase};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::Ticks;
use crate::modes::keep::rules::ai::{self, Squad};
use crate::modes::keep::rules::boons;
use crate::modes::keep::rules::command::Command;
use crate::modes::keep::rules::event::{KeepEvent, PhaseName};
use crate::modes::keep::rules::fighter::{State, Stun};
use crate::modes::keep::rules::ground::{DOOR, START};
use crate::modes::keep::rules::tuning::Goal;
use crate::modes::keep::rules::waves::Waves;

const DOORWAY: f32 = 1.0;
/// How long the opening phase lasts: for a later arena of a stage, for a stage's first arena, and for the lord's.
const OPENINGS: [Ticks; 3] = [Ticks(70), Ticks(230), Ticks(520)];
const CELEBRATION: Ticks = Ticks(280);
const RAGE: Ticks = Ticks(170);

impl OniKeep {
    pub(super) fn obey(&mut self, command: Command) {
        if let (Command::Choose(index), Phase::Choosing(offer)) = (command, self.phase)
            && let Some(&kind) = offer.get(usize::from(index))
        {
            self.boons.push(kind);
            self.battle.events.push(KeepEvent::Boon { kind });
            self.stages.start += 1;
            self.begin_stage();
        }
        self.controls.take(command, &self.battle);
    }

    pub(super) fn play(&mut self) {
        let now = self.now();
        match self.phase {
            Phase::Opening { until } if now >= until => {
                self.waves = Waves::new(now);
                self.enter(Phase::Fight, PhaseName::Fight);
            }
            Phase::Fight => self.fight(),
            Phase::Onward => self.go_onward(),
            Phase::Cleared { until } if now >= until && self.stages.len() == 1 => self.outcome = Some(Outcome::Won),
            Phase::Cleared { until } if now >= until => {
                let offer = boons::offer(&self.boons, &mut self.boon_rng);
                self.enter(Phase::Choosing(offer), PhaseName::Boon);
            }
            Phase::Opening { .. } | Phase::Cleared { .. } | Phase::Choosing(_) => {}
        }
    }

    pub(super) fn begin_stage(&mut self) {
        let plain = self.tuning.breeds[&self.battle.hero().kind].traits;
        self.battle.renew_hero(boons::apply(plain, &self.boons, &self.tuning.boons));
        self.time_left = self.time_limit().ticks();
        self.begin_arena(0);
    }

    fn begin_arena(&mut self, index: usize) {
        let tuning = self.tuning.clone();
        let stage = &tuning.stages[self.stages.start];
        let (arena, now) = (&stage.arenas[index], self.now());
        self.battle.move_to(&arena.ground, START);
        for post in &arena.posted {
            if let Some(foe) = self.battle.spawn_foe(post.kind, post.at.into(), stage.strength) {
                foe.ai.is_alert = arena.goal == Goal::Boss;
                foe.enter(if post.asleep { State::Asleep } else { State::Free }, now);
            }
        }
        (self.arena, self.count_before) = (index, self.battle.count);
        (self.squad, self.waves) = (Squad::default(), Waves::default());
        self.controls.forget_tap_order();
        let opening = OPENINGS[if arena.goal == Goal::Boss { 2 } else { usize::from(index == 0) }];
        self.enter(Phase::Opening { until: now + opening }, PhaseName::Opening);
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
        self.run_battle();
        if self.battle.hero().state == State::Fallen {
            self.outcome = Some(Outcome::Lost);
        } else if self.battle.hero().position.distance(DOOR) < DOORWAY {
            self.battle.fighters[self.battle.hero].vitals.heal(self.tuning.combat.mending);
            self.begin_arena(self.arena + 1);
        } else {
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
        if self.arena + 1 < self.stage().arenas.len() {
            return self.enter(Phase::Onward, PhaseName::Onward);
        }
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
