//! The state of a game of Oni Keep: the stage, the phase, the goal and the score.

mod phases;
mod prizes;

use std::ops::Range;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::ai::Squad;
use super::battle::{Battle, Totals};
use super::boons::{self, Boons, ON_OFFER};
use super::command::{Command, Press};
use super::controls::{Controls, move_for};
use super::dealing;
use super::event::KeepEvent;
use super::feats::{Feat, Feats};
use super::fighter::Fighter;
use super::gates::Gate;
use super::kinds::{Boon, FighterKind, MoveKind, Prize};
use super::tuning::{Arena, Dodge, Goal, Move, Rewards, Stage, Tuning};
use super::waves::{PendingSpawn, Waves};
use crate::engine::rules::{Issued, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Bag, Seconds, Seed, Stream, Tick, Ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The arena is being introduced, and no one moves yet.
    Opening {
        until: Tick,
    },
    Fight,
    /// The gates to the next arena are open.
    Onward,
    /// A stage or a trial has been won.
    Cleared {
        until: Tick,
    },
    Choosing([Boon; ON_OFFER]),
    Ending {
        until: Tick,
    },
}

/// What follows once the hero has chosen the boons that he is owed.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Gates,
    Arena,
    Stage,
}

pub struct OniKeep {
    tuning: Rc<Tuning>,
    pub(super) battle: Battle,
    controls: Controls,
    squad: Squad,
    waves: Waves,
    feats: Feats,
    /// The indexes, from 0, of the stages that are left to play. The present stage is the first.
    stages: Range<usize>,
    arena: usize,
    phase: Phase,
    /// When the present phase began. `count_before` holds the totals as the arena began.
    since: Tick,
    count_before: Totals,
    time_left: Ticks,
    boons: Boons,
    boons_owed: u32,
    next: Next,
    boon_rng: Stream,
    /// What lies behind this arena's gates, if it has two, and the bag that they are dealt from.
    prizes: Option<[Prize; 2]>,
    prize_bag: Option<Bag<[Prize; 2]>>,
    prize_rng: Stream,
    /// Whether the gate to this arena was that of a trial.
    is_a_trial: bool,
    /// What gates have added to the hero's full health.
    added_health: u32,
    /// The points for clearing stages.
    bonus: u32,
    stages_cleared: u32,
    outcome: Option<Outcome>,
}

impl Rules for OniKeep {
    const NAME: &'static str = "keep";
    const VERSION: u32 = 1;
    const TUNING: &'static str = include_str!(concat!(env!("OUT_DIR"), "/tuning/keep.json"));

    type Tuning = Tuning;
    type Command = Command;
    type Event = KeepEvent;

    fn new(tuning: Tuning, rule_set: &str, seed: Seed) -> Result<Self, SetupError> {
        let tuning = dealing::deal(tuning, seed)?;
        let hero = FighterKind::ALL.into_iter().find(|kind| kind.is_hero() && kind.name() == rule_set);
        let hero =
            hero.ok_or_else(|| SetupError::UnknownRuleSet { missing: "there is no hero", name: rule_set.into() })?;
        let stages = tuning.only_stage.map_or(0..tuning.stages.len(), |stage| stage as usize - 1..stage as usize);
        let tuning = Rc::new(tuning);
        let mut game = Self {
            battle: Battle::new(tuning.clone(), hero, seed),
            controls: Controls::default(),
            squad: Squad::default(),
            waves: Waves::default(),
            feats: Feats::default(),
            stages,
            arena: 0,
            phase: Phase::Fight,
            since: Tick(0),
            count_before: Totals::default(),
            time_left: Ticks(0),
            boons: Boons::new(),
            boons_owed: 0,
            next: Next::Stage,
            boon_rng: seed.stream("boons"),
            prizes: None,
            prize_bag: tuning.gates.as_ref().map(|gates| Bag::new(gates.pairs.iter().copied())),
            prize_rng: seed.stream("gates"),
            is_a_trial: false,
            added_health: 0,
            bonus: 0,
            stages_cleared: 0,
            outcome: None,
            tuning,
        };
        // A stage that is played alone gives the hero as many boons as he would have had by then.
        for _ in 0..game.stage().boons_alone.unwrap_or(game.stages.start as u32) {
            game.offer().into_iter().for_each(|offer| game.grant(offer[0]));
        }
        game.begin_stage();
        Ok(game)
    }

    fn step(&mut self, commands: &[Issued<Command>], events: &mut Vec<KeepEvent>) {
        self.battle.begin_tick();
        if self.outcome.is_none() {
            commands.iter().for_each(|issued| self.obey(issued.command));
            self.play();
            self.feats.watch(&self.battle);
        }
        events.append(&mut self.battle.events);
    }

    fn now(&self) -> Tick {
        self.battle.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Stopped);
    }

    fn tally(&self) -> Tally {
        let Totals { kills, freed, parries, dodges, .. } = self.battle.count;
        let counts = [
            ("stage", self.stage_number()),
            ("kills", kills),
            ("freed", freed),
            ("parries", parries),
            ("dodges", dodges),
        ];
        Tally::new(self.score(), Rank::of(self.score(), self.rewards().score_ranks), counts)
    }
}

impl OniKeep {
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn phase_began(&self) -> Tick {
        self.since
    }

    /// Stages and arenas are numbered from 1.
    pub fn stage_number(&self) -> u32 {
        self.stages.start as u32 + 1
    }

    pub fn arena_number(&self) -> u32 {
        self.arena as u32 + 1
    }

    pub fn stage_count(&self) -> u32 {
        self.tuning.stages.len() as u32
    }

    pub fn arena_count(&self) -> u32 {
        self.stage().arenas.len() as u32
    }

    pub fn stages_cleared(&self) -> u32 {
        self.stages_cleared
    }

    pub fn goal(&self) -> Goal {
        self.arena().goal
    }

    /// How many more foes, seconds, spawners, villagers or bosses the goal asks for.
    pub fn still_wanted(&self) -> u32 {
        let (count, before) = (self.battle.count, self.count_before);
        match (self.phase, self.goal()) {
            (Phase::Onward | Phase::Cleared { .. } | Phase::Choosing(_) | Phase::Ending { .. }, _) => 0,
            (Phase::Opening { .. }, Goal::Survive(seconds)) => seconds.0.ceil() as u32,
            (_, Goal::Survive(seconds)) => (self.since + seconds.ticks()).since(self.now()).seconds().ceil() as u32,
            (_, Goal::Defeat(kills)) => kills.saturating_sub(count.kills - before.kills),
            (_, Goal::Free(villagers)) => villagers.saturating_sub(count.freed - before.freed),
            (_, Goal::Spawners) => self.battle.foes().filter(|foe| foe.kind == FighterKind::Spawner).count() as u32,
            (_, Goal::Boss) => self.boss().is_some().into(),
        }
    }

    pub fn boss(&self) -> Option<&Fighter> {
        self.battle.foes().find(|foe| foe.kind.is_a_boss())
    }

    /// Tells a stage's arenas apart, wherever in the row each has been dealt.
    pub fn arena_id(&self) -> usize {
        self.arena().id
    }

    pub fn gates(&self) -> ArrayVec<Gate, 2> {
        Gate::row(self.prizes)
    }

    pub fn is_a_trial(&self) -> bool {
        self.is_a_trial
    }

    /// What the gate of health adds to the hero's full health.
    pub fn health_of_a_gate(&self) -> u32 {
        self.tuning.gates.as_ref().map_or(0, |gates| gates.health)
    }

    /// How many ranks the climb is above the plain one, and how many it could be.
    pub fn rank(&self) -> u32 {
        self.tuning.rank
    }

    pub fn highest_rank(&self) -> u32 {
        self.tuning.ranks.len() as u32
    }

    pub fn has_taken_the_keep(&self) -> bool {
        self.stages_cleared == self.stage_count()
    }

    pub fn time_left(&self) -> Ticks {
        self.time_left
    }

    pub fn time_limit(&self) -> Seconds {
        self.stage().time_limit
    }

    pub fn boost_lasts(&self) -> Seconds {
        self.tuning.loot.boost_lasts
    }

    /// Once a batch has been sent, every foe that is awake knows of the hero.
    pub fn is_alarmed(&self) -> bool {
        self.waves.batches_sent > 0
    }

    /// This rises from 0 as a dodge begins to 1 when the next can begin.
    pub fn dodge_readiness(&self) -> f32 {
        let Dodge { lasts, rest, .. } = self.tuning.dodge;
        (1.0 - self.battle.hero().dodge_ready.since(self.now()).seconds() / (lasts + rest).0) as f32
    }

    pub fn phases_of(&self, kind: FighterKind) -> usize {
        self.tuning.breeds[&kind].moves.len()
    }

    pub fn pending_spawns(&self) -> &[PendingSpawn] {
        &self.waves.pending_spawns
    }

    pub fn boons(&self) -> &[Boon] {
        &self.boons
    }

    /// A technique has none.
    pub fn amount_of(&self, boon: Boon) -> Option<f32> {
        self.tuning.boons.get(&boon).copied()
    }

    /// The hero's boon on which this one builds.
    pub fn partner_of(&self, boon: Boon) -> Option<Boon> {
        boons::partner(&self.tuning, boon, &self.boons)
    }

    pub fn tuning_of(&self, kind: MoveKind) -> &Move {
        &self.battle.moves[&kind]
    }

    /// The move that a press would begin now.
    pub fn move_for(&self, press: Press) -> Option<MoveKind> {
        move_for(press, &self.battle)
    }

    /// Whether the stick, the guard or a tap is still moving the hero.
    pub fn is_held(&self) -> bool {
        self.controls.are_held()
    }

    pub fn count(&self) -> Totals {
        self.battle.count
    }

    pub fn has_done(&self, feat: Feat) -> bool {
        self.feats.has(feat)
    }

    pub fn rewards(&self) -> Rewards {
        self.tuning.rewards
    }

    pub fn score(&self) -> u32 {
        let Totals { points, parries, .. } = self.battle.count;
        let plain = points.saturating_add(parries.saturating_mul(self.rewards().parry)).saturating_add(self.bonus);
        let share: f32 = self.tuning.ranks[..self.rank() as usize].iter().map(|rank| rank.bonus).sum();
        plain.saturating_add((plain as f32 * share) as u32)
    }

    fn stage(&self) -> &Stage {
        &self.tuning.stages[self.stages.start]
    }

    fn arena(&self) -> &Arena {
        &self.stage().arenas[self.arena]
    }
}
