//! A mode's rules with their queue of commands, their hash and their replay. It has no picture.

use std::collections::VecDeque;

use serde_json::value::{RawValue, to_raw_value};

use super::save::{GameResult, GameSpeed, Recorded, Replay, ReplayError, upgrade_tuning};
use crate::engine::rules::{Event, Issued, Outcome, Rules};
use crate::engine::sim::{Digest, Seconds, Seed, Tick};

/// Reading a clock can take longer than a tick does.
const TICKS_BETWEEN_CHECKS: u32 = 8;

pub struct Simulation<R: Rules> {
    /// Whether commands go into the replay.
    pub is_recording: bool,
    game: R,
    rule_set: String,
    seed: Seed,
    tuning: Box<RawValue>,
    /// Commands that wait for their tick.
    queue: VecDeque<Recorded<R::Command>>,
    due: Vec<Issued<R::Command>>,
    log: Vec<Recorded<R::Command>>,
    /// Each change of the screen delay, of which the rules have been told the first `delays_told`.
    delays: Vec<(Tick, u16)>,
    delays_told: usize,
    events: Vec<R::Event>,
    digest: Digest,
    result: Option<GameResult>,
}

impl<R: Rules> Simulation<R> {
    pub fn new(tuning: Box<RawValue>, rule_set: &str, seed: Seed) -> Result<Self, ReplayError> {
        let typed = serde_json::from_str(tuning.get()).map_err(|error| ReplayError::Field("figures", error))?;
        Ok(Self {
            is_recording: false,
            game: R::new(typed, rule_set, seed)?,
            rule_set: rule_set.into(),
            seed,
            tuning,
            queue: VecDeque::with_capacity(32),
            due: Vec::with_capacity(32),
            log: Vec::with_capacity(1024),
            delays: Vec::new(),
            delays_told: 0,
            events: Vec::with_capacity(256),
            digest: Digest::default(),
            result: None,
        })
    }

    /// A replay's game at its start, with all of its commands queued.
    pub fn of_replay(replay: &Replay) -> Result<Self, ReplayError> {
        let (queue, delays) = (replay.commands()?.into(), replay.delays.clone());
        Ok(Self { queue, delays, ..Self::new(upgrade_tuning(replay), &replay.rules, replay.seed)? })
    }

    pub fn game(&self) -> &R {
        &self.game
    }

    /// The events of the last tick.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    pub fn has_commands(&self) -> bool {
        !self.log.is_empty()
    }

    /// A command whose own tick has already run applies at the next, and carries its age.
    pub fn give(&mut self, command: R::Command, landed: Tick) {
        let applies = landed.max(self.game.now().next());
        // Only a script can flood the queue, and its replay must stay within the limit.
        if self.queue.len() < Replay::MOST_COMMANDS_A_TICK {
            self.queue.push_back(Recorded(applies, applies.since(landed), command));
        }
    }

    pub fn give_next(&mut self, command: Option<R::Command>) {
        command.into_iter().for_each(|command| self.give(command, self.game.now().next()));
    }

    /// From the next tick, the player's screen is this many milliseconds late.
    pub fn set_delay(&mut self, milliseconds: u16) {
        let next = self.game.now().next();
        self.delays.retain(|&(tick, _)| tick < next);
        if self.result.is_none() && self.delays.last().map_or(0, |&(_, delay)| delay) != milliseconds {
            self.delays.push((next, milliseconds));
        }
    }

    pub fn step(&mut self) {
        let tick = self.game.now().next();
        while let Some(&(_, milliseconds)) = self.delays.get(self.delays_told).filter(|change| change.0 <= tick) {
            self.game.allow_for_delay(Seconds(f64::from(milliseconds) / 1000.0));
            self.delays_told += 1;
        }
        self.due.clear();
        while let Some(Recorded(_, age, command)) = self.queue.pop_front_if(|queued| queued.0 <= tick) {
            self.due.push(Issued { command, age });
            if self.is_recording && self.result.is_none() {
                self.log.push(Recorded(tick, age, command));
            }
        }
        self.events.clear();
        self.game.step(&self.due, &mut self.events);
        for event in self.events.iter().filter(|event| event.is_gameplay()) {
            self.digest.count(tick.0);
            event.digest(&mut self.digest);
        }
        self.note_the_end();
    }

    /// Plays the queued commands towards `tick` for as long as `has_time` allows, and returns whether it got there.
    /// Any that come later are dropped.
    pub fn catch_up(&mut self, tick: Tick, has_time: impl Fn() -> bool) -> bool {
        while self.game.now() < tick {
            self.step();
            if self.is_out_of_time(&has_time) {
                return false;
            }
        }
        self.queue.clear();
        true
    }

    /// For a loop that plays many ticks: whether `has_time` says to stop. It is not asked at every tick.
    pub fn is_out_of_time(&self, has_time: &dyn Fn() -> bool) -> bool {
        self.game.now().0.is_multiple_of(TICKS_BETWEEN_CHECKS) && !has_time()
    }

    pub fn stop(&mut self) {
        self.game.stop();
        self.note_the_end();
    }

    /// The game's result, or else the result that it would have if it were stopped now.
    pub fn result_so_far(&self) -> GameResult {
        let outcome = self.game.outcome().unwrap_or(Outcome::Stopped);
        self.result.clone().unwrap_or_else(|| GameResult {
            t: self.game.now().seconds(),
            outcome,
            hash: self.digest.to_string(),
            tally: self.game.tally(),
        })
    }

    pub fn replay(&self) -> Replay {
        self.replay_writer()()
    }

    /// Gives the replay as it stands now. Turning a long game's commands into text is too slow for a frame, so that is
    /// left to whoever calls the result.
    pub fn replay_writer(&self) -> impl FnOnce() -> Replay + Send + use<R> {
        let (rules, seed, tuning) = (self.rule_set.clone(), self.seed, self.tuning.clone());
        let (log, result, delays) = (self.log.clone(), self.result_so_far(), self.delays.clone());
        move || Replay {
            version: Replay::VERSION,
            mode: R::NAME.into(),
            rules_version: R::VERSION,
            rules,
            seed,
            tuning,
            commands: to_raw_value(&log).expect("commands have only string keys"),
            result,
            speed: GameSpeed::FULL,
            delays,
            id: None,
            saved: 0,
        }
    }

    fn note_the_end(&mut self) {
        if self.result.is_none() && self.game.outcome().is_some() {
            self.result = Some(self.result_so_far());
        }
    }
}
