//! The two rule sets share only the shot, the streak and the tuning file.

use super::bots;
use super::game::SkyHunt;
use super::invasion::{self, Invasion};
use crate::engine::rules::either::{Either, EitherBot, Special};
use crate::engine::rules::{Bot, Skill};
use crate::engine::sim::Seed;

pub const INVASION: &str = "invasion";

pub type AnyHunt = Either<SkyHunt, Invasion>;

impl Special<SkyHunt> for Invasion {
    const RULE_SETS: &'static [&'static str] = &[INVASION];
}

pub fn any_bot(skill: Skill, seed: Seed) -> Box<dyn Bot<AnyHunt>> {
    Box::new(EitherBot(bots::bot(skill, seed), invasion::bot(skill, seed)))
}
