use std::io;

use super::clock::GameClock;
use super::launch::{Launch, Player};
use super::screens::Results;
use super::session::Session;
use crate::audio::Cue;
use crate::save::{Entry, GameSpeed, Profile, Progress, Recording, Replay, Store, Unfinished};
use crate::sim::Seed;

/// A session with its clock, from the count-in to the end of its results.
pub struct Run {
    pub launch: Launch,
    pub session: Box<dyn Session>,
    pub clock: GameClock,
    pub results: Option<Results>,
    /// It has been stored to be taken up again, so stopping it now settles nothing.
    pub is_left: bool,
    /// What the player has chosen, and the slowest at which any of the game has run.
    pub speed: GameSpeed,
    pub(super) slowest: GameSpeed,
    /// A daily run belongs to the day on which it began.
    pub(super) day: Option<String>,
    /// What was stored when it last went to the background.
    pub(super) safeguarded: Option<Unfinished>,
}

impl Run {
    pub fn new(launch: Launch, fresh_seed: Seed, today: fn() -> String, profile: &Profile) -> Result<Self, String> {
        // Bots bring no upgrades, so that their games are the same on every machine.
        let brought = if let Player::Touches = launch.player {
            profile.progress(launch.board.mode.name)
        } else {
            &Progress::default()
        };
        let day = launch.board.is_daily().then(today);
        let seed = launch.seed.or(day.as_deref().map(Seed::named)).unwrap_or(fresh_seed);
        let recorded = if let Player::Replay(replay) = &launch.player { Some(replay) } else { launch.resumes.as_ref() };
        Ok(Self {
            session: (launch.board.mode.start)(&launch, seed, brought)?,
            clock: GameClock::default(),
            results: None,
            is_left: false,
            speed: GameSpeed::FULL,
            slowest: recorded.map_or(GameSpeed::FULL, |replay| replay.speed),
            launch,
            day,
            safeguarded: None,
        })
    }

    /// Plays up to `time`, and sets whether the clock runs on from there.
    pub fn advance(&mut self, time: f64, running: bool, cues: &mut Vec<Cue>) {
        let (earlier, rate) = (cues.len(), self.present_speed().rate() as f32);
        self.session.advance(self.clock.game_time(time), cues);
        cues[earlier..].iter_mut().for_each(|cue| cue.slow_to(rate));
        self.set_running(time, running);
    }

    pub fn set_running(&mut self, time: f64, running: bool) {
        if running {
            self.slowest = self.slowest.min(self.present_speed());
        }
        self.clock.set_rate(time, if running { self.session.time_rate() * self.present_speed().rate() } else { 0.0 });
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
        store.shelf.keep(Recording::Waiting(self.launch.board.mode.name), Some(&self.replay()))
    }

    /// Whether it is stored if it is left. A level that was only looked at does not replace the game that is waiting.
    pub fn will_wait(&self, store: &Store) -> bool {
        self.launch.is_kept() && self.session.has_commands() && store.shelf.keeps_games()
    }

    /// Stores the score of a game that cannot be taken up again, unless it has earned nothing.
    pub fn safeguard(&mut self, store: &mut Store, today: fn() -> String) {
        let (board, entry) = (self.launch.board, self.entry(today));
        if self.results.is_none() && self.launch.is_scored() && !self.launch.is_long() && entry.tally.score > 0 {
            let unfinished = Unfinished { mode: board.mode.name.into(), rules: board.card().rule_set.into(), entry };
            let earlier = self.safeguarded.replace(unfinished.clone());
            store.update(|profile| {
                earlier.iter().for_each(|earlier| profile.withdraw(earlier));
                // Any that is left is another tab's.
                profile.score_unfinished();
                profile.unfinished = Some(unfinished);
            });
        }
    }

    /// The game as it stands.
    pub(super) fn entry(&self, today: fn() -> String) -> Entry {
        let tally = self.session.verdict().map_or_else(|| self.session.tally(), |verdict| verdict.tally.clone());
        Entry { date: self.day.clone().unwrap_or_else(today), speed: self.slowest, tally }
    }

    pub(super) fn replay(&self) -> Replay {
        Replay { speed: self.slowest, ..self.session.replay() }
    }

    pub(super) fn keep_whom_it_met(&self, store: &mut Store) {
        let (mode, met) = (self.launch.board.mode.name, self.session.met());
        if met.iter().any(|name| !store.profile().progress(mode).met.contains(*name)) {
            store.update(|profile| profile.progress_mut(mode).met.extend(met.into_iter().map(String::from)));
        }
    }

    /// What follows the end is never slowed.
    fn present_speed(&self) -> GameSpeed {
        if self.session.verdict().is_none() { self.speed } else { GameSpeed::FULL }
    }
}
