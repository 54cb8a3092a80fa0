//! Tests that play through shots alone.

mod balance;
mod chains;
mod fairness;
mod pieces;
mod ships;

use glam::Vec2;

use super::tuning::{Round, Tuning};
use super::{Field, Invasion, InvasionEvent, Kind, Raider, bot};
use crate::engine::rules::test_game::{self, HasBots};
use crate::engine::rules::{NewBot, Outcome, Rules, Skill};
use crate::engine::sim::{Seconds, Seed, Tick, Ticks};
use crate::world::sim::Shot;

impl HasBots for Invasion {
    const BOT: NewBot<Self> = bot;
}

type TestGame = test_game::TestGame<Invasion>;

fn tuning() -> Tuning {
    test_game::tuning::<Invasion>().invasion.unwrap()
}

/// A round of one formation and one kind, with nothing else in the sky and no hurry.
fn round_of(formation: &str, kind: Kind) -> Round {
    let (waves, kinds) = (vec![formation.into(); 8], vec![kind]);
    Round { waves, kinds, pause: Seconds(30.0), ..tuning().rounds.remove(0) }
}

impl TestGame {
    fn with(invasion: Tuning, field: Field, seed: u64) -> Self {
        let mut all = test_game::tuning::<Invasion>();
        (all.invasion, all.field) = (Some(invasion), field);
        Self::of(Invasion::new(all, "invasion", Seed(seed)).unwrap())
    }

    /// A game that has this round again and again, and five lives.
    fn of_round(round: Round, field: Field, seed: u64) -> Self {
        Self::with(Tuning { lives: 5, rounds: vec![round; 20], ..tuning() }, field, seed)
    }

    fn time(&self) -> f64 {
        self.game.now().next().seconds()
    }

    fn flying(&self) -> Vec<Raider> {
        self.game.raiders().filter(|raider| raider.is_flying(self.time())).copied().collect()
    }

    /// Runs until `find` finds something, and returns that.
    #[track_caller]
    fn wait_for<T>(&mut self, find: impl Fn(&Self) -> Option<T>) -> T {
        for _ in 0..120 * 120 {
            if let Some(found) = find(self) {
                return found;
            }
            self.give(None, Ticks(0));
        }
        panic!("it never came");
    }

    /// The place of a raider of this kind, once one is in the open.
    fn wait_for_a(&mut self, kind: Kind) -> Vec2 {
        self.wait_for(|test| {
            let places =
                test.flying().into_iter().filter(|it| it.saucer.kind == kind).map(|it| it.position(test.time()));
            { places }.find(|&place| test.game.layout().open.contains(place))
        })
    }

    /// The place at which a tap starts a chain of this length, once there is one.
    fn wait_for_a_chain(&mut self, length: usize) -> Vec2 {
        self.wait_for(|test| {
            let chains = test.game.chains(test.time());
            chains
                .best()
                .next()
                .filter(|links| links.len() >= length)
                .map(|links| chains.nodes[links[0].node].wedge.apex)
        })
    }

    fn tap(&mut self, point: Vec2) {
        self.give([Shot::new(point, 0.04)], Ticks(0));
    }

    fn wait(&mut self, seconds: f64) {
        self.run_to(self.game.now() + Seconds(seconds).ticks());
    }

    /// Each hit's kind, place in its chain and points.
    fn hits(&self) -> Vec<(Kind, u32, u32)> {
        let hit = |event: &InvasionEvent| match *event {
            InvasionEvent::Hit { kind, chain, points, .. } => Some((kind, chain, points)),
            _ => None,
        };
        self.events().filter_map(hit).collect()
    }
}
