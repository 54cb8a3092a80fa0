//! Tests that play through commands alone and assert the exact events.

mod attacks;
mod balance;
mod bots;
mod challenges;
mod fixtures;
mod flaws;
mod foes;
mod forks;
mod limits;
mod marks;
mod mazes;
mod powers;
mod properties;
mod rewards;
mod rounds;
mod targeting;
mod trade;

use super::Command::{Build, Call, MarkFoe, MarkProp, Repair, Sell, Upgrade, Use};
use super::FoeKind::*;
use super::TowerKind::*;
use super::bot;
use super::{Cell, *};
use crate::engine::rules::NewBot;
use crate::engine::rules::test_game::HasBots;
use crate::engine::rules::{Outcome, Rules, Skill, test_game};
use crate::engine::sim::{Seconds, Seed, Tick, Ticks};
use fixtures::*;

impl HasBots for ShrineDefence {
    const BOT: NewBot<Self> = bot;
}

type TestGame = test_game::TestGame<ShrineDefence>;

impl TestGame {
    fn with(tuning: Tuning) -> Self {
        Self::facing(Challenge::Classic, tuning)
    }

    fn facing(challenge: Challenge, tuning: Tuning) -> Self {
        Self::of(ShrineDefence::new(tuning, challenge.name(), Seed(1)).unwrap())
    }

    /// A game on this level, with the tests' simple tuning.
    fn on(level: Level) -> Self {
        Self::with(simple_tuning(level))
    }

    /// Gives all the commands in one tick, and returns that tick's gameplay events and refusals.
    fn order(&mut self, commands: impl IntoIterator<Item = Command>) -> Vec<ShrineEvent> {
        let known = self.log.len();
        self.give(commands, Ticks(0));
        let is_told = |event: &ShrineEvent| !matches!(event, ShrineEvent::Feedback(feedback) if !matches!(feedback, Feedback::Refused(_)));
        self.events().skip(known).copied().filter(is_told).collect()
    }

    fn wait(&mut self, seconds: f64) {
        self.run_to(self.game.now() + Seconds(seconds).ticks());
    }

    fn wait_until(&mut self, is_so: impl Fn(&ShrineDefence) -> bool) {
        let deadline = self.game.now() + Seconds(600.0).ticks();
        while !is_so(&self.game) {
            assert!(self.game.now() < deadline, "it never came about");
            self.give(None, Ticks(0));
        }
    }

    fn finish_the_round(&mut self) {
        self.wait_until(|game| game.phase() != Phase::Defend || game.outcome().is_some());
    }

    fn foe(&self, serial: u32) -> Foe {
        *self.game.foes().iter().find(|foe| foe.serial == serial).unwrap()
    }

    /// The health that each foe on the field has lost, the oldest first.
    fn wounds(&self) -> Vec<u32> {
        let mut foes: Vec<_> = self.game.foes().iter().collect();
        foes.sort_by_key(|foe| foe.serial);
        foes.into_iter().map(|foe| foe.vitals.missing()).collect()
    }

    /// The gameplay events since the first round began, as `simulate` names them, each with its kind.
    fn story(&self) -> Vec<String> {
        let lines = self.events().filter_map(|event| serde_json::to_value(event).ok());
        let told = lines.map(|line| [&line["event"], &line["kind"]].map(|word| word.as_str().unwrap_or("")).join(" "));
        told.map(|words| words.trim().to_owned()).skip_while(|words| words != "round").skip(1).collect()
    }

    fn ticks_of(&self, is_wanted: impl Fn(&ShrineEvent) -> bool) -> Vec<u32> {
        self.log.iter().filter(|(_, event)| is_wanted(event)).map(|(tick, _)| tick.0).collect()
    }

    /// Each change of a tower's target from now to the end of the round, as a foe's serial.
    fn targets_of(&mut self, cell: Cell) -> Vec<Option<u32>> {
        let mut targets = vec![self.target_of(cell)];
        while self.game.phase() == Phase::Defend {
            self.give(None, Ticks(0));
            targets.push(self.target_of(cell));
        }
        targets.dedup();
        targets
    }

    fn target_of(&self, cell: Cell) -> Option<u32> {
        let Target::Foe(handle) = self.game.tower_on(cell)?.target? else { return None };
        Some(self.game.foes().get(handle)?.serial)
    }
}

fn refused(refusal: Refusal) -> [ShrineEvent; 1] {
    [Feedback::Refused(refusal).into()]
}
