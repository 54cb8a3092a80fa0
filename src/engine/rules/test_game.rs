//! A test harness: a game that is played through commands alone and keeps a log of its events.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Issued, NewBot, Rules, Skill};
use crate::engine::sim::{Seed, Tick, Ticks};

pub struct TestGame<R: Rules> {
    pub game: R,
    pub log: Vec<(Tick, R::Event)>,
}

/// Each mode's tests implement this, so that its bots can play a `TestGame`.
pub trait HasBots: Rules {
    const BOT: NewBot<Self>;
}

pub fn tuning<R: Rules>() -> R::Tuning {
    serde_json::from_str(R::TUNING).unwrap()
}

/// The JSON pointer of every number in `value`, which is itself at `pointer`.
pub fn numbers(value: &Value, pointer: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, inner)| numbers(inner, &format!("{pointer}/{key}"))).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, inner)| numbers(inner, &format!("{pointer}/{index}"))).collect()
        }
        Value::Number(_) => vec![pointer.into()],
        _ => Vec::new(),
    }
}

impl<R: Rules> TestGame<R> {
    pub fn new(rule_set: &str, seed: u64) -> Self {
        Self::of(R::new(tuning::<R>(), rule_set, Seed(seed)).unwrap())
    }

    pub fn of(game: R) -> Self {
        Self { game, log: Vec::new() }
    }

    /// Lets a bot play a new game until it ends, or for at most `seconds`.
    pub fn played_by(skill: Skill, rule_set: &str, seed: u64, seconds: f64) -> Self
    where
        R: HasBots,
    {
        let mut test = Self::new(rule_set, seed);
        test.hand_over(skill, seed, |test| test.game.now() >= Tick::nearest(seconds));
        test
    }

    /// Lets a bot play until the game ends, or until `is_enough`.
    pub fn hand_over(&mut self, skill: Skill, seed: u64, is_enough: impl Fn(&Self) -> bool)
    where
        R: HasBots,
    {
        let mut bot = R::BOT(skill, Seed(seed));
        while self.game.outcome().is_none() && !is_enough(self) {
            let command = bot.command(&self.game);
            self.give(command, Ticks(0));
        }
    }

    /// Runs one tick, with commands of the given age.
    pub fn give(&mut self, commands: impl IntoIterator<Item = R::Command>, age: Ticks) {
        let commands: Vec<_> = commands.into_iter().map(|command| Issued { command, age }).collect();
        let mut events = Vec::new();
        self.game.step(&commands, &mut events);
        self.log.extend(events.into_iter().map(|event| (self.game.now(), event)));
    }

    pub fn run_to(&mut self, tick: Tick) {
        while self.game.now() < tick {
            self.give(None, Ticks(0));
        }
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &R::Event> {
        self.log.iter().map(|(_, event)| event)
    }
}

/// The seeds on which a claim about balance is tested: from 1 to `all` when the environment has `ONIKIRI_SOAK`, and
/// otherwise from 1 to `few`.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub few: u64,
    pub all: u64,
}

impl Seeds {
    pub fn each(self) -> RangeInclusive<u64> {
        1..=if std::env::var_os("ONIKIRI_SOAK").is_some() { self.all } else { self.few }
    }

    /// `expected` is the number of seeds, out of `all`, on which the claim holds. A run on fewer seeds is held to the
    /// same share of them, rounded outwards to whole seeds.
    #[track_caller]
    pub fn assert_rate(self, claim: &str, expected: RangeInclusive<u64>, holds: impl FnMut(u64) -> bool) {
        let count = *self.each().end();
        let allowed = expected.start() * count / self.all..=(expected.end() * count).div_ceil(self.all);
        let results: Vec<_> = self.each().map(holds).collect();
        let seeds = |wanted| Vec::from_iter(self.each().filter(|&seed| results[seed as usize - 1] == wanted));
        let (held, failed) = (seeds(true), seeds(false));
        assert!(
            allowed.contains(&(held.len() as u64)),
            "{claim}: it should hold on {allowed:?} of {count} seeds, but holds on {held:?} and not on {failed:?}"
        );
    }

    #[track_caller]
    pub fn assert_always(self, claim: &str, holds: impl FnMut(u64) -> bool) {
        self.assert_rate(claim, self.all..=self.all, holds);
    }
}
