use super::clock::GameClock;
use super::launch::{Launch, Player};
use super::save::{Entry, GameId, GameSpeed, Profile, Progress, Replay, Revision, Store};
use super::screens::Results;
use super::session::Session;
use crate::engine::audio::Cue;
use crate::engine::sim::Seed;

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
    pub slowest: GameSpeed,
    /// A daily run belongs to the day on which it began.
    pub day: Option<String>,
    pub id: GameId,
    /// Some of it has gone to the disk, from where another window or a later start may score it.
    pub has_been_stored: bool,
    /// The waiting game that this one continues.
    pub stored: Option<Revision>,
    /// The last attempt to store it as a waiting game failed.
    pub is_unsaved: bool,
}

impl Run {
    pub fn new(
        launch: Launch,
        (fresh_seed, fresh_id): (Seed, GameId),
        today: fn() -> String,
        profile: &Profile,
    ) -> Result<Self, String> {
        // Bots bring no upgrades, so that their games are the same on every machine.
        let brought = if let Player::Touches = launch.player {
            profile.progress(launch.board.mode.name)
        } else {
            &Progress::default()
        };
        let day = launch.board.is_daily().then(today);
        let seed = launch.seed.or(day.as_deref().map(Seed::named)).unwrap_or(fresh_seed);
        let recorded = if let Player::Replay(replay) = &launch.player { Some(replay) } else { launch.resumes.as_ref() };
        let stored = launch.resumes.as_deref().map(Revision::of);
        Ok(Self {
            session: (launch.board.mode.start)(&launch, seed, brought)?,
            clock: GameClock::default(),
            results: None,
            is_left: false,
            speed: GameSpeed::FULL,
            slowest: recorded.map_or(GameSpeed::FULL, |replay| replay.speed),
            launch,
            day,
            id: stored.as_ref().map_or(fresh_id, |stored| stored.id),
            has_been_stored: stored.is_some(),
            stored,
            is_unsaved: false,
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

    /// Stores a game that can be taken up again, if it has begun and not ended. Says whether that failed.
    pub fn keep(&mut self, store: &mut Store) -> bool {
        if !self.launch.is_kept() || self.session.verdict().is_some() {
            return false;
        }
        self.keep_whom_it_met(store);
        if self.is_worth_keeping() && store.folder.keeps_games() {
            self.has_been_stored = true;
            let kept = store.folder.keep_waiting(self.replay(), self.stored.as_ref());
            self.is_unsaved = kept.map(|revision| self.stored = Some(revision)).is_err();
        }
        self.is_unsaved
    }

    /// A level that was only looked at is not.
    pub fn is_worth_keeping(&self) -> bool {
        self.launch.is_kept() && self.session.has_commands()
    }

    /// The game as it stands.
    pub fn entry(&self, today: fn() -> String) -> Entry {
        let tally = self.session.verdict().map_or_else(|| self.session.tally(), |verdict| verdict.tally.clone());
        Entry { date: self.day.clone().unwrap_or_else(today), speed: self.slowest, tally }
    }

    pub fn replay(&self) -> Replay {
        Replay { speed: self.slowest, id: self.has_been_stored.then_some(self.id), ..self.session.replay() }
    }

    pub fn keep_whom_it_met(&self, store: &mut Store) {
        let (mode, met) = (self.launch.board.mode.name, self.session.met());
        if met.iter().any(|name| !store.profile().progress(mode).met.contains(*name)) {
            store.update(move |profile| profile.progress_mut(mode).met.extend(met.iter().map(|&name| name.into())));
        }
    }

    /// What follows the end is never slowed.
    fn present_speed(&self) -> GameSpeed {
        if self.session.verdict().is_none() { self.speed } else { GameSpeed::FULL }
    }
}
