//! The rule sets come in two kinds, which share only the tap and the cone.

use super::bots;
use super::event::Command;
use super::game::OniRun;
use super::journey::{Journey, TimingBot};
use crate::engine::rules::bot::{Idle, Masher};
use crate::engine::rules::either::{Either, EitherBot, Special};
use crate::engine::rules::{Bot, Skill};
use crate::engine::sim::{Seconds, Seed};

pub const JOURNEY: &str = "journey";
/// Stored files keep the name `daily` for the chase that the Daily once was.
pub const DAILY: &str = "daily_stage";
pub const MARATHON: &str = "marathon";
/// The rule sets that play a chart.
pub const STAGED: [&str; 3] = [JOURNEY, DAILY, MARATHON];

/// The usual game is the chase of Classic and of the rule sets that vary it.
pub type AnyRun = Either<OniRun, Journey>;

impl Special<OniRun> for Journey {
    const RULE_SETS: &'static [&'static str] = &STAGED;
}

pub fn any_bot(skill: Skill, seed: Seed) -> Box<dyn Bot<AnyRun>> {
    Box::new(EitherBot(bots::bot(skill, seed), journey_bot(skill, seed)))
}

pub fn journey_bot(skill: Skill, seed: Seed) -> Box<dyn Bot<Journey>> {
    let rng = seed.stream("bot");
    let (lead, error) = match skill {
        Skill::Perfect => (0.0, 0.0),
        Skill::Human => (0.015, 0.035),
        Skill::Novice => (0.025, 0.055),
        Skill::Masher => return Box::new(Masher::new(rng, |_| Command::Swing)),
        Skill::Idle => return Box::new(Idle),
    };
    Box::new(TimingBot::new(Seconds(lead), Seconds(error), rng))
}
