//! The state of one game of Bone Alley: the course, the clock and the score.

use super::course::Course;
use super::event::AlleyEvent;
use super::finish::Finish;
use super::input::{Command, HeldInput};
use super::level::Level;
use super::limits;
use super::town::Town;
use super::tuning::{Setup, Tuning};
use crate::engine::rules::{Issued, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Seed, Tick, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

pub struct BoneAlley {
    tuning: Tuning,
    setup: Setup,
    town: Town,
    course: Course,
    /// The clock starts with the courier's first move, and keeps running when he is caught.
    clock: Ticks,
    stomps: u32,
    deaths: u32,
    outcome: Option<Outcome>,
}

impl Rules for BoneAlley {
    const NAME: &'static str = Level::MODE;
    const VERSION: u32 = 1;
    const TUNING: &'static str = include_str!(concat!(env!("OUT_DIR"), "/tuning/alley.json"));

    type Tuning = Tuning;
    type Command = Command;
    type Event = AlleyEvent;

    fn new(mut tuning: Tuning, rule_set: &str, _: Seed) -> Result<Self, SetupError> {
        if rule_set != "classic" {
            return Err(SetupError::UnknownRuleSet { missing: "there are no rules", name: rule_set.into() });
        }
        limits::check(&tuning)?;
        let setup = tuning.setup.take().ok_or(SetupError::Invalid("the figures have no setup"))?;
        let town = setup.level.build_town().map_err(|error| SetupError::in_level("", error))?;
        if town.has_props && tuning.props.is_none() {
            return Err(SetupError::Invalid("the level has props, but the figures have none"));
        }
        Ok(Self {
            course: Course::new(&town),
            tuning,
            setup,
            town,
            clock: Ticks(0),
            stomps: 0,
            deaths: 0,
            outcome: None,
        })
    }

    fn step(&mut self, commands: &[Issued<Command>], events: &mut Vec<AlleyEvent>) {
        if self.outcome.is_some() {
            return self.course.step(&[], &self.town, &self.tuning, events);
        }
        let earlier = events.len();
        self.course.step(commands, &self.town, &self.tuning, events);
        self.clock.0 += u32::from(self.course.has_begun);
        for event in &events[earlier..] {
            self.stomps += u32::from(matches!(event, AlleyEvent::Stomp { .. }));
            self.deaths += u32::from(matches!(event, AlleyEvent::Caught { .. }));
        }
        if self.course.is_over {
            self.end(Outcome::Won);
        } else if self.clock() >= self.tuning.longest.ticks() {
            self.end(Outcome::Lost);
        }
    }

    fn now(&self) -> Tick {
        self.course.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        self.end(Outcome::Stopped);
    }

    fn tally(&self) -> Tally {
        let (points, letters) = (self.tuning.score, self.course.letter_count());
        let spare = self.finish().map_or(0.0, |_| points.par.0 - self.clock().seconds());
        let rank = self.medal().map_or(Rank::Fail, |medal| match medal {
            Medal::Gold => Rank::Excellent,
            Medal::Silver => Rank::Good,
            Medal::Bronze => Rank::Pass,
        });
        let counts = [
            ("level", self.setup.number.unwrap_or(0)),
            (Finish::MILLISECONDS, self.clock().milliseconds()),
            ("letters", letters),
            ("stomps", self.stomps),
            ("caught", self.deaths),
        ];
        Tally::new(points.letter * letters + (spare * f64::from(points.second)) as u32, rank, counts)
    }
}

impl BoneAlley {
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn level(&self) -> &Level {
        &self.setup.level
    }

    /// The number of a built-in level, from 1. A level from a file has none.
    pub fn number(&self) -> Option<u32> {
        self.setup.number
    }

    pub fn town(&self) -> &Town {
        &self.town
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn has_begun(&self) -> bool {
        self.clock > Ticks(0)
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    pub fn finish(&self) -> Option<Finish> {
        let (milliseconds, letters) = (self.clock().milliseconds(), self.course.letter_count());
        let finish = Finish { milliseconds, letters, found: Some(self.course.letters) };
        (self.outcome == Some(Outcome::Won)).then_some(finish)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.finish().map(|_| self.level().medal_for(self.clock()))
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
        (self.course.is_over, self.course.input) = (true, HeldInput::default());
    }
}

impl Level {
    pub fn medal_for(&self, time: Ticks) -> Medal {
        let won =
            [(self.gold, Medal::Gold), (self.silver, Medal::Silver)].into_iter().find(|(most, _)| time <= most.ticks());
        won.map_or(Medal::Bronze, |(_, medal)| medal)
    }
}
