//! The state of a game of Invasion, and the order of a tick.

mod bursts;
mod mother_ship;
mod rounds;
mod shots;

use glam::{Vec2, vec2};

use super::chain::Chains;
use super::event::InvasionEvent;
use super::field::Field;
use super::kinds::{Kind, Power};
use super::lantern::Lantern;
use super::limits;
use super::raider::Raider;
use super::ship::Ship;
use super::sky::Sky;
use super::tuning::{ConeTuning, Layout, Tuning};
use super::waves::Waves;
use crate::engine::rules::{Issued, LONGEST_GRACE, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Bag, Pool, Seconds, Seed, Stream, Tick, Ticks};
use crate::modes::sky::rules::game::SkyHunt;
use crate::modes::sky::rules::score::Score;
use crate::modes::sky::rules::{limits as classic_limits, tuning as classic};
use crate::world::sim::Shot;

/// What the player can do once the story is won. Each is chosen with a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Finish,
    PlayOn,
}

impl Choice {
    pub const RADIUS: f32 = 1.8;
}

pub struct Invasion {
    tuning: Tuning,
    now: Tick,
    sky: Sky,
    waves: Waves,
    ship: Option<Ship>,
    round: u32,
    next_wave: Tick,
    /// When the story was won, until the player has chosen what to do.
    dawn: Option<Tick>,
    /// This is so from the moment that the last ship falls.
    has_won: bool,
    lives: u8,
    score: Score,
    longest_chain: u32,
    rescues: u32,
    ships_sunk: u32,
    /// How many of each `Kind` have been launched.
    launched: [u32; Kind::ALL.len()],
    powers: (Bag<Power>, Stream),
    slow_until: Tick,
    wide_until: Tick,
    rockets: u8,
    next_rocket: Tick,
    /// Where the last few things were when they went, and when that was.
    departed: Pool<(Vec2, Tick)>,
    afterthought: Ticks,
    /// How long an escape waits for a touch that may be delivered late, on a prompt screen and on this one.
    least_grace: Seconds,
    grace: Ticks,
    outcome: Option<Outcome>,
}

impl Rules for Invasion {
    const NAME: &'static str = SkyHunt::NAME;
    const VERSION: u32 = SkyHunt::VERSION;
    const TUNING: &'static str = SkyHunt::TUNING;

    type Tuning = classic::Tuning;
    type Command = Shot;
    type Event = InvasionEvent;

    fn new(all: classic::Tuning, _: &str, seed: Seed) -> Result<Self, SetupError> {
        classic_limits::check(&all)?;
        let tuning = all.invasion.ok_or(SetupError::Invalid("the figures have no table `invasion`"))?;
        limits::check(&tuning)?;
        Ok(Self {
            now: Tick(0),
            sky: Sky::new(all.field, &tuning),
            waves: Waves::new(&tuning, seed.stream("launches")),
            ship: None,
            round: 0,
            next_wave: Tick(0),
            dawn: None,
            has_won: false,
            lives: tuning.lives,
            score: Score::new(classic::Scoring { hits_per_multiplier: tuning.hits_per_multiplier, ..all.scoring }),
            longest_chain: 0,
            rescues: 0,
            ships_sunk: 0,
            launched: [0; _],
            powers: (Bag::new(Power::ALL), seed.stream("powers")),
            slow_until: Tick(0),
            wide_until: Tick(0),
            rockets: 0,
            next_rocket: Tick(0),
            departed: Pool::new(16),
            afterthought: all.afterthought.ticks(),
            least_grace: all.grace,
            grace: all.grace.ticks(),
            outcome: None,
            tuning,
        })
    }

    fn step(&mut self, commands: &[Issued<Shot>], events: &mut Vec<InvasionEvent>) {
        self.now = self.now.next();
        if self.outcome.is_some() {
            return;
        }
        commands.iter().for_each(|&Issued { command, age }| self.shoot(command, self.now - age, events));
        self.fire_a_rocket(events);
        self.burst_the_doomed(events);
        self.count_escapes(events);
        self.work_the_ship(events);
        if self.lives == 0 {
            return self.end(Outcome::Lost);
        }
        self.run_the_round(events);
        self.sky.drift(self.now);
        self.announce_launches(events);
    }

    fn allow_for_delay(&mut self, delay: Seconds) {
        self.grace = (self.least_grace + delay).min(LONGEST_GRACE).ticks();
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        self.end(Outcome::Stopped);
    }

    fn points(&self) -> u32 {
        self.score.points
    }

    fn tally(&self) -> Tally {
        let counts = [
            ("round", self.round()),
            ("hits", self.score.hits),
            ("shots", self.score.shots),
            ("chain", self.longest_chain),
            ("rescues", self.rescues),
            ("ships", self.ships_sunk),
        ];
        Tally::new(self.score.points, self.rank(), counts)
    }
}

impl Invasion {
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn field(&self) -> Field {
        self.sky.field
    }

    pub fn layout(&self) -> &Layout {
        &self.sky.layout
    }

    /// This includes those of a wave that have yet to be launched.
    pub fn raiders(&self) -> impl Iterator<Item = &Raider> + Clone {
        self.sky.raiders.iter()
    }

    pub fn lanterns(&self) -> impl Iterator<Item = &Lantern> {
        self.sky.lanterns.iter()
    }

    pub fn ship(&self) -> Option<&Ship> {
        self.ship.as_ref()
    }

    /// The chains as they are at a time in the recent past, or as they will be if nothing is shot.
    pub fn chains(&self, time: f64) -> Chains<'_> {
        Chains::new(&self.sky.raiders, self.cone(time), time)
    }

    pub fn cone(&self, time: f64) -> ConeTuning {
        if time < self.wide_until.seconds() { self.tuning.gold.wide_cone } else { self.tuning.cone }
    }

    /// The share of a power that is left.
    pub fn left_of(&self, power: Power) -> f32 {
        let gold = &self.tuning.gold;
        let share = |until: Tick, whole: Seconds| (until.since(self.now).seconds() / whole.0).min(1.0) as f32;
        match power {
            Power::Slow => share(self.slow_until, gold.slow_for),
            Power::Wide => share(self.wide_until, gold.wide_for),
            Power::Fireworks => (f32::from(self.rockets) / f32::from(gold.rockets.max(1))).min(1.0),
        }
    }

    /// How fast the game's clock runs for the player. The rules count only ticks, so slow time changes nothing in them.
    pub fn time_rate(&self) -> f64 {
        if self.now < self.slow_until && self.outcome.is_none() { self.tuning.gold.slow_rate } else { 1.0 }
    }

    pub fn round(&self) -> u32 {
        self.round.max(1)
    }

    /// How many of the round's waves have begun, and how many it has.
    pub fn waves(&self) -> (u32, u32) {
        (self.waves.in_the_round, self.tuning.round(self.round()).waves.len() as u32)
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn longest_chain(&self) -> u32 {
        self.longest_chain
    }

    pub fn rescues(&self) -> u32 {
        self.rescues
    }

    pub fn ships_sunk(&self) -> u32 {
        self.ships_sunk
    }

    pub fn launched(&self, kind: Kind) -> u32 {
        self.launched[kind as usize]
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.score.points, self.tuning.ranks.score)
    }

    pub fn dawn(&self) -> Option<Tick> {
        self.dawn
    }

    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// What can be chosen now, and where each is.
    pub fn choices(&self) -> impl Iterator<Item = (Choice, Vec2)> {
        let is_time =
            self.outcome.is_none() && self.dawn.is_some_and(|dawn| self.now >= dawn + self.tuning.pauses.dawn.ticks());
        let place = vec2(2.0 * Choice::RADIUS, self.sky.layout.hover);
        [(Choice::Finish, place * vec2(-1.0, 1.0)), (Choice::PlayOn, place)].into_iter().filter(move |_| is_time)
    }

    /// A game that has been won stays won, however it ends.
    fn end(&mut self, outcome: Outcome) {
        self.outcome = self.outcome.or(Some(if self.has_won { Outcome::Won } else { outcome }));
    }
}
