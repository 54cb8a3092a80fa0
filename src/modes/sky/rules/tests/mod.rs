//! Tests that play through shots alone and assert the exact events.

mod balance;
mod launches;
mod shots;

use glam::Vec2;

use super::bots::bot;
use super::tuning::Tuning;
use super::{SkyEvent, SkyHunt};
use crate::engine::rules::NewBot;
use crate::engine::rules::test_game::HasBots;
use crate::engine::rules::{Outcome, Rules, Skill, test_game};
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::world::sim::{Launched, Saucer, Shot};

impl HasBots for SkyHunt {
    const BOT: NewBot<Self> = bot;
}

type TestGame = test_game::TestGame<SkyHunt>;

fn tuning() -> Tuning {
    test_game::tuning::<SkyHunt>()
}

fn shot_at(point: Vec2) -> Shot {
    Shot::new(point, 0.04)
}

impl TestGame {
    /// A game in which every round has the difficulty of the given built-in round.
    fn of_round(round: u32, seed: u64) -> Self {
        let tuning = Tuning { rounds: vec![tuning().difficulty(round)], ..tuning() };
        Self::of(SkyHunt::new(tuning, "classic", Seed(seed)).unwrap())
    }

    /// Waits for a saucer, and then for half a second more.
    fn next_saucer(&mut self) -> Saucer {
        while self.game.saucers().next().is_none() {
            self.give(None, Ticks(0));
        }
        self.run_to(self.game.now() + Ticks(60));
        *self.game.saucers().min_by_key(|saucer| saucer.serial).unwrap()
    }

    fn aim_at(&self, saucer: &Saucer) -> Shot {
        shot_at(saucer.flight.position(self.game.now().next().seconds()))
    }

    fn launches(&self) -> impl Iterator<Item = Launched> {
        self.events().filter_map(|event| if let SkyEvent::Launch(launched) = event { Some(*launched) } else { None })
    }

    fn points(&self) -> Vec<u32> {
        self.events().filter_map(|event| if let SkyEvent::Hit(hit) = event { Some(hit.points) } else { None }).collect()
    }
}
