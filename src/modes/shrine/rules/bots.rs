//! The bots. None has a script for any level: they read the map and the coming rounds, as a player does.

mod builder;
mod estimate;
mod marks;
mod plans;
mod powers;
mod threat;
mod upkeep;

pub(super) use builder::Builder;

use rand::RngExt;

use super::Cell;
use super::command::Command;
use super::game::ShrineDefence;
use super::kinds::{Aim, Fork, Power, TowerKind};
use crate::engine::rules::bot::{Idle, Masher};
use crate::engine::rules::{Bot, Skill};
use crate::engine::sim::{Seed, Stream};

pub fn bot(skill: Skill, seed: Seed) -> Box<dyn Bot<ShrineDefence>> {
    let rng = seed.stream("bot");
    match skill {
        Skill::Perfect => Box::new(Builder::perfect(&TowerKind::ALL, rng)),
        Skill::Human | Skill::Novice => Box::new(Builder::human(rng)),
        Skill::Masher => Box::new(SlowMasher { masher: Masher::new(rng, mash), given: 0 }),
        Skill::Idle => Box::new(Idle),
    }
}

/// The shared masher is quicker than a person could open a ring of choices and tap one, so this bot passes on one
/// command in three.
struct SlowMasher {
    masher: Masher<Command>,
    given: u32,
}

impl Bot<ShrineDefence> for SlowMasher {
    fn command(&mut self, game: &ShrineDefence) -> Option<Command> {
        let command = self.masher.command(game)?;
        self.given += 1;
        self.given.is_multiple_of(3).then_some(command)
    }
}

/// A random command, anywhere on a map that fits a phone. It never changes the pace, because a paused game would never
/// end.
fn mash(rng: &mut Stream) -> Command {
    let cell = Cell(rng.random_range(0..13), rng.random_range(0..6));
    match rng.random_range(0..18) {
        0..6 => Command::Build(cell, TowerKind::ALL[rng.random_range(0..TowerKind::ALL.len())]),
        6..9 => Command::Upgrade(cell),
        9 => Command::Repair(cell),
        10 | 11 => Command::Sell(cell),
        12 => Command::Aim(cell, Aim::ALL[rng.random_range(0..Aim::ALL.len())]),
        13 => Command::MarkFoe(rng.random_range(0..200)),
        14 => Command::MarkProp(cell),
        15 => Command::Fork(cell, Fork::ALL[rng.random_range(0..Fork::ALL.len())]),
        16 => Command::Use(Power::ALL[rng.random_range(0..Power::ALL.len())], cell),
        _ => Command::Call,
    }
}
