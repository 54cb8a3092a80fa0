//! The state of a game of Shrine Defence, and the order of work in a step. Each file in `game/` does one part of a
//! step.

mod attacks;
mod commands;
mod foes;
mod powers;
mod rounds;
mod strike;

use super::challenge::Challenge;
use super::command::{ActionsUsed, Command, Pace, Refusal};
use super::event::{Feedback, ShrineEvent};
use super::field::Field;
use super::foe::Foe;
use super::foe_grid::FoeGrid;
use super::healers::Healers;
use super::kinds::{Design, FoeKind, Novelty, Power, TowerKind};
use super::level::Level;
use super::phase::Phase;
use super::powers::{Cut, Ward};
use super::setup::Setup;
use super::tower::{Blaze, Missile, Target, Tower};
use super::tuning::{Endless, Restriction, Tier, Tuning, scaled};
use super::{Cell, FlowField, Grid, limits};
use crate::engine::rules::{Issued, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Pool, Seed, Tick};
use crate::world::sim::{Faction, Vitals};

type Events = Vec<ShrineEvent>;

struct Arrival {
    at: Tick,
    /// The foe's position in the round's list. It breaks ties, so that the order does not depend on the sorting
    /// algorithm.
    place: usize,
    kind: FoeKind,
    route: usize,
}

pub struct ShrineDefence {
    tuning: Tuning,
    setup: Setup,
    challenge: Challenge,
    restriction: Option<Restriction>,
    now: Tick,
    /// The battle's own time, which stops or runs twice as fast according to `pace`.
    clock: Tick,
    pace: Pace,
    phase: Phase,
    /// The last round that has begun, counted from 1.
    round: u32,
    rounds_held: u32,
    /// The foes of this round that are still to come, with the next one last.
    arrivals: Vec<Arrival>,
    field: Field,
    /// Scratch space for testing whether a build would block a route.
    trial: FlowField,
    props: Grid<Option<Vitals>>,
    towers: Pool<Tower>,
    missiles: Pool<Missile>,
    blazes: Pool<Blaze>,
    /// The share by which festival drums speed up a tower on each cell.
    haste: Grid<f32>,
    /// Whether a festival drum may have come or gone since `haste` was worked out.
    is_haste_stale: bool,
    cut: Option<Cut>,
    ward: Option<Ward>,
    charged_at: [Tick; Power::ALL.len()],
    foes: Pool<Foe>,
    /// Scratch space for the foes that died in this step. They stay in the pool until the step ends, so that no list
    /// has to be repaired midway.
    fallen: Vec<Foe>,
    foe_grid: FoeGrid,
    /// Scratch space, which is empty between steps.
    healers: Healers,
    /// How many more commands would be carried out in this tick.
    allowance: u32,
    actions_used: ActionsUsed,
    mark: Option<Target>,
    serial: u32,
    met: [bool; FoeKind::ALL.len()],
    tried: [bool; Novelty::ALL.len()],
    coins: u32,
    lives: u32,
    kills: u32,
    /// Every coin that was won, not counting refunds.
    earned: u32,
    outcome: Option<Outcome>,
}

impl Rules for ShrineDefence {
    const NAME: &'static str = "shrine";
    const VERSION: u32 = 1;
    const TUNING: &'static str = include_str!(concat!(env!("OUT_DIR"), "/tuning/shrine.json"));

    type Tuning = Tuning;
    type Command = Command;
    type Event = ShrineEvent;

    /// Nothing in this mode is random, so the seed is not used.
    fn new(mut tuning: Tuning, rule_set: &str, _: Seed) -> Result<Self, SetupError> {
        let mut setup = tuning.setup.take().ok_or(SetupError::Invalid("there is no level"))?;
        limits::check(&tuning)?;
        let challenge = Challenge::of(rule_set);
        let restriction = challenge.apply(&mut setup, &tuning)?;
        setup.level.check().map_err(|flaw| SetupError::in_level("in the level: ", flaw))?;
        tuning.apply_charms(&setup);
        limits::check_ranges(&tuning)?;
        // Two rounds can be on the field at once.
        let most_foes = 2 * limits::largest_round(&setup.level, &tuning)?;

        let field = Field::new(&setup.level);
        let size = field.plots().size();
        let cells = field.plots().cells().count() as u32;
        let prop = |cell| Some(Vitals::new(Faction::Scenery, tuning.props[&field.prop_on(cell)?].health, 0.0));
        Ok(Self {
            now: Tick(0),
            clock: Tick(0),
            pace: Pace::Normal,
            phase: Phase::Build { until: (!setup.lesson).then_some(Tick(0) + tuning.phases.build.ticks()) },
            round: 0,
            rounds_held: 0,
            arrivals: Vec::with_capacity(Level::MOST_IN_A_ROUND),
            trial: FlowField::new(size),
            props: Grid::new(size, prop),
            towers: Pool::new(cells),
            // Haste at most doubles how often a tower shoots.
            missiles: Pool::new(2 * cells * tuning.tiers().map(Tier::targets).max().unwrap_or(1) as u32),
            blazes: Pool::new(cells),
            haste: Grid::new(size, |_| 0.0),
            is_haste_stale: false,
            cut: None,
            ward: None,
            charged_at: [Tick(0); _],
            foes: Pool::new(most_foes),
            fallen: Vec::with_capacity(most_foes as usize),
            foe_grid: FoeGrid::new(size, most_foes),
            healers: Healers::new(most_foes),
            allowance: limits::MOST_COMMANDS_AT_ONCE,
            actions_used: ActionsUsed::default(),
            mark: None,
            serial: 0,
            met: FoeKind::ALL.map(|kind| setup.met.contains(kind.name())),
            tried: Novelty::ALL.map(|novelty| setup.tried.contains(novelty.name())),
            coins: tuning.purse(&setup.level, &setup.upgrades),
            lives: setup.level.lives,
            kills: 0,
            earned: 0,
            outcome: None,
            field,
            tuning,
            setup,
            challenge,
            restriction,
        })
    }

    fn step(&mut self, commands: &[Issued<Command>], events: &mut Events) {
        self.now = self.now.next();
        if self.outcome.is_some() {
            return;
        }
        self.allowance = limits::MOST_COMMANDS_AT_ONCE.min(self.allowance + 1);
        let obeyed = commands.len().min(self.allowance as usize);
        self.allowance -= obeyed as u32;
        for issued in &commands[..obeyed] {
            if let Err(refusal) = self.apply_command(issued.command, events) {
                events.push(Feedback::Refused(refusal).into());
            }
        }
        if obeyed < commands.len() {
            events.push(Feedback::Refused(Refusal::TooMany).into());
        }
        for _ in 0..self.pace as u8 {
            if self.outcome.is_none() {
                self.step_the_battle(events);
            }
        }
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Stopped);
    }

    fn tally(&self) -> Tally {
        let counts = [
            ("level", self.setup.number.unwrap_or(0)),
            ("round", self.round),
            ("kills", self.kills),
            ("lives", self.lives),
            ("stars", self.stars()),
        ];
        let rank = match self.endless() {
            Some(endless) => Rank::of(self.rounds_held(), endless.ranks),
            None => Rank::of(self.stars_for_lives(), [3, 2, 1]),
        };
        Tally::new(self.score(), rank, counts)
    }
}

impl ShrineDefence {
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// A tower's stats, with the player's charms applied. `tier` counts from 0.
    pub fn tier(&self, kind: TowerKind, tier: usize) -> &Tier {
        &self.tuning.towers[&kind][tier]
    }

    pub fn stats(&self, design: Design) -> &Tier {
        self.tuning.stats(design)
    }

    pub fn challenge(&self) -> Challenge {
        self.challenge
    }

    pub fn restriction(&self) -> Option<Restriction> {
        self.restriction
    }

    /// The figures of the endless night, if this game is one.
    pub fn endless(&self) -> Option<&Endless> {
        self.tuning.endless.as_ref().filter(|_| self.challenge == Challenge::Endless)
    }

    pub fn level(&self) -> &Level {
        &self.setup.level
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn clock(&self) -> Tick {
        self.clock
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn towers(&self) -> &Pool<Tower> {
        &self.towers
    }

    pub fn tower_on(&self, cell: Cell) -> Option<&Tower> {
        self.towers.get(self.field.tower_on(cell)?)
    }

    pub fn prop_on(&self, cell: Cell) -> Option<&Vitals> {
        self.props.get(cell)?.as_ref()
    }

    pub fn missiles(&self) -> &Pool<Missile> {
        &self.missiles
    }

    pub fn blazes(&self) -> &Pool<Blaze> {
        &self.blazes
    }

    pub fn haste_on(&self, cell: Cell) -> f32 {
        self.haste[cell]
    }

    pub fn has_tried(&self, novelty: Novelty) -> bool {
        self.tried[novelty as usize]
    }

    pub fn foes(&self) -> &Pool<Foe> {
        &self.foes
    }

    pub fn has_met(&self, kind: FoeKind) -> bool {
        self.met[kind as usize]
    }

    pub fn mark(&self) -> Option<Target> {
        self.mark
    }

    pub fn actions_used(&self) -> ActionsUsed {
        self.actions_used
    }

    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The fewest lives that earn one, two and three stars.
    pub fn lives_for_stars(&self) -> [u32; 3] {
        let [two, three] = self.tuning.rewards.star_lives.map(|share| scaled(self.level().lives, share).max(1));
        [1, two, three]
    }

    /// Returns zero until the level is won.
    pub fn stars(&self) -> u32 {
        match self.challenge {
            Challenge::Classic => self.stars_for_lives(),
            Challenge::Trial => self.stars_for_lives().min(1),
            Challenge::Endless => 0,
        }
    }

    fn stars_for_lives(&self) -> u32 {
        let earned = self.lives_for_stars().into_iter().filter(|&least| self.lives >= least).count() as u32;
        if self.phase == Phase::Celebrate { earned } else { 0 }
    }

    pub fn score(&self) -> u32 {
        let for_lives =
            if self.phase == Phase::Celebrate { self.lives * self.tuning.rewards.points_per_life } else { 0 };
        self.earned.saturating_add(for_lives)
    }

    fn step_the_battle(&mut self, events: &mut Events) {
        self.clock = self.clock.next();
        self.spawn_arrivals(events);
        self.move_foes(events);
        self.foe_grid.rebuild(&self.foes);
        self.attack_towers();
        self.heal(events);
        self.land_missiles(events);
        self.attack(events);
        self.step_powers(events);
        self.remove_dead_foes(events);
        self.check_round_end(events);
    }

    fn earn(&mut self, coins: u32) {
        (self.coins, self.earned) = (self.coins.saturating_add(coins), self.earned.saturating_add(coins));
    }
}
