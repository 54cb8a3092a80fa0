use super::game::ShrineDefence;
use crate::modes::bot::Idle;
use crate::modes::{Bot, Skill};
use crate::sim::Seed;

pub fn with_skill(_: Skill, _: Seed) -> Box<dyn Bot<ShrineDefence>> {
    Box::new(Idle)
}
