use super::clock::GameClock;
use super::launch::{Launch, Player};
use super::screens::Results;
use super::session::Session;
use crate::audio::Cue;
use crate::save::{Entry, Store, Unfinished};
use crate::sim::Seed;

/// A session with its clock, from the count-in to the end of its results.
pub struct Run {
    pub launch: Launch,
    pub session: Box<dyn Session>,
    pub clock: GameClock,
    pub results: Option<Results>,
}

impl Run {
    pub fn new(launch: Launch, fresh_seed: Seed) -> Result<Self, String> {
        let session = (launch.board.mode.start)(&launch, launch.seed.unwrap_or(fresh_seed))?;
        Ok(Self { launch, session, clock: GameClock::default(), results: None })
    }

    /// Plays up to `time`, and sets whether the clock runs on from there.
    pub fn advance(&mut self, time: f64, running: bool, cues: &mut Vec<Cue>) {
        self.session.advance(self.clock.game_time(time), cues);
        self.set_running(time, running);
    }

    pub fn set_running(&mut self, time: f64, running: bool) {
        self.clock.set_rate(time, if running { self.session.time_rate() } else { 0.0 });
    }

    /// Stores a game in progress as it stands, unless it has earned nothing.
    pub fn safeguard(&self, store: &mut Store, today: fn() -> String) {
        let (board, tally) = (self.launch.board, self.session.tally());
        if self.results.is_none() && tally.score > 0 {
            let (mode, rules) = (board.mode.name.into(), board.card().rule_set.into());
            let unfinished = Unfinished { mode, rules, entry: Entry { date: today(), tally } };
            store.update(|profile| profile.unfinished = Some(unfinished));
        }
    }

    /// If the game has just ended, stores its score and opens the results. Says whether it had.
    pub fn conclude(&mut self, time: f64, store: &mut Store, today: fn() -> String) -> bool {
        let Some(verdict) = self.session.verdict().filter(|_| self.results.is_none()) else { return false };
        let Launch { board, lesson, .. } = self.launch;
        let is_scored = matches!(self.launch.player, Player::Touches) && verdict.t > 0.0;
        let placing = is_scored.then(|| {
            store.update(|profile| {
                profile.unfinished = None;
                let progress = profile.progress_mut(board.mode.name);
                // Someone who left before the first cut has not been taught yet.
                progress.lesson_done |= lesson && verdict.tally.score > 0;
                progress.record(board.card().rule_set, Entry { date: today(), tally: verdict.tally.clone() })
            })
        });
        self.results = Some(Results::new(board, self.session.report(), placing, time));
        true
    }
}
