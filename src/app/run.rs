use std::io;

use super::clock::GameClock;
use super::launch::{Launch, Player};
use super::screens::Results;
use super::session::Session;
use crate::audio::Cue;
use crate::modes::Finish;
use crate::save::{Entry, Profile, Progress, Store, Unfinished};
use crate::sim::Seed;

/// A session with its clock, from the count-in to the end of its results.
pub struct Run {
    pub launch: Launch,
    pub session: Box<dyn Session>,
    pub clock: GameClock,
    pub results: Option<Results>,
    /// It has been stored to be taken up again, so stopping it now settles nothing.
    pub is_left: bool,
}

impl Run {
    pub fn new(launch: Launch, fresh_seed: Seed, profile: &Profile) -> Result<Self, String> {
        // Bots bring no upgrades, so that their games are the same on every machine.
        let brought = if let Player::Touches = launch.player {
            profile.progress(launch.board.mode.name)
        } else {
            &Progress::default()
        };
        let session = (launch.board.mode.start)(&launch, launch.seed.unwrap_or(fresh_seed), brought)?;
        Ok(Self { launch, session, clock: GameClock::default(), results: None, is_left: false })
    }

    /// Plays up to `time`, and sets whether the clock runs on from there.
    pub fn advance(&mut self, time: f64, running: bool, cues: &mut Vec<Cue>) {
        self.session.advance(self.clock.game_time(time), cues);
        self.set_running(time, running);
    }

    pub fn set_running(&mut self, time: f64, running: bool) {
        self.clock.set_rate(time, if running { self.session.time_rate() } else { 0.0 });
    }

    /// Stores a game that can be taken up again, if it has begun and not ended.
    pub fn keep(&self, store: &mut Store) -> io::Result<()> {
        if !self.launch.is_kept() || self.session.verdict().is_some() {
            return Ok(());
        }
        self.keep_whom_it_met(store);
        if !self.will_wait(store) {
            return Ok(());
        }
        store.shelf.keep_game(self.launch.board.mode.name, Some(&self.session.replay()))
    }

    /// Whether it is stored if it is left. A level that was only looked at does not replace the game that is waiting.
    pub fn will_wait(&self, store: &Store) -> bool {
        self.launch.is_kept() && self.session.has_commands() && store.shelf.keeps_games()
    }

    /// Stores the score of a game that cannot be taken up again, unless it has earned nothing.
    pub fn safeguard(&self, store: &mut Store, today: fn() -> String) {
        let (board, tally) = (self.launch.board, self.session.tally());
        if self.results.is_none() && !self.launch.is_long() && tally.score > 0 {
            let (mode, rules) = (board.mode.name.into(), board.card().rule_set.into());
            let unfinished = Unfinished { mode, rules, entry: Entry { date: today(), tally } };
            store.update(|profile| profile.unfinished = Some(unfinished));
        }
    }

    /// If the game has just ended, stores its score and opens the results. Says whether it had.
    pub fn conclude(&mut self, time: f64, store: &mut Store, today: fn() -> String) -> bool {
        let Some(verdict) = self.session.verdict().filter(|_| self.results.is_none() && !self.is_left) else {
            return false;
        };
        let (Launch { board, lesson, stage, .. }, report) = (&self.launch, self.session.report());
        let level = stage.as_ref().and_then(|stage| stage.number);
        let is_scored = self.launch.is_scored() && verdict.t > 0.0;
        let placing = is_scored.then(|| {
            store.update(|profile| {
                profile.unfinished = None;
                let progress = profile.progress_mut(board.mode.name);
                // Someone who left before the first cut, or lost the first level, has not been taught yet.
                progress.lesson_done |= *lesson && verdict.tally.score > 0 && report.stars != Some(0);
                let (rule_set, entry) = (board.card().rule_set, Entry { date: today(), tally: verdict.tally.clone() });
                match level.zip(report.stars) {
                    Some((level, stars)) => progress.record_level(rule_set, entry, level, stars, report.finish),
                    None => progress.record(rule_set, entry),
                }
            })
        });
        if let Some(finish) = report.finish {
            self.keep_ghost(finish, store);
        }
        if self.launch.is_kept() {
            self.keep_whom_it_met(store);
        }
        // Stars that could not be stored can be won again from the last round.
        if self.will_wait(store) && (store.is_saved() || report.stars == Some(0) || !is_scored) {
            // If this fails, the game is only offered once more.
            store.shelf.keep_game(board.mode.name, None).ok();
        }
        self.results = Some(Results::new(*board, report, placing, time));
        true
    }

    /// It goes by the ghost's own time and not by the profile's, which may be unreadable for now.
    fn keep_ghost(&self, finish: Finish, store: &Store) {
        let (Some(level), Launch { board, rival, .. }) = (self.launch.race(), &self.launch) else { return };
        let to_beat = rival.as_ref().and_then(|rival| rival.result.tally.counts.get(Finish::MILLISECONDS));
        if to_beat.is_none_or(|&milliseconds| finish.milliseconds < milliseconds) {
            // The time is in the profile, which says so itself if the disk is full.
            store.shelf.keep_ghost(board.mode.name, level, &self.session.replay(), rival.is_some()).ok();
        }
    }

    fn keep_whom_it_met(&self, store: &mut Store) {
        let (mode, met) = (self.launch.board.mode.name, self.session.met());
        if met.iter().any(|name| !store.profile().progress(mode).met.contains(*name)) {
            store.update(|profile| profile.progress_mut(mode).met.extend(met.into_iter().map(String::from)));
        }
    }
}
