//! The game that is being played: its clock, and what it stores as it goes and when it ends.

use std::io;
use std::sync::mpsc::Receiver;

use super::clock::GameClock;
use super::session::{Loading, Session};
use crate::engine::audio::SoundTiming;
use crate::engine::calendar::Day;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::rules::Outcome;
use crate::shell::context::Context;
use crate::shell::launch::{Launch, Player};
use crate::shell::report::Report;
use crate::shell::save::{Entry, GameId, GameSpeed, Mission, Placing, Replay, Revision, ScoredGame};
use crate::shell::score::Score;
use crate::shell::setup::OnLeaving;

type Saving = Receiver<io::Result<Revision>>;

pub struct Game {
    pub launch: Launch,
    pub session: Box<dyn Session>,
    pub clock: GameClock,
    sound_timing: SoundTiming,
    /// The speed that the player has chosen.
    pub speed: GameSpeed,
    /// The slowest speed at which any of the game has run.
    slowest: GameSpeed,
    /// The day on which it was started or continued. Finding the date can read the disk, which its last frame must not.
    started_on: Day,
    /// A game has an ID once some of it is on the disk, from where another window or a later start may score it.
    id: Option<GameId>,
    /// The waiting game that this one continues.
    stored: Option<Revision>,
    /// The outcome of a save of it that is still on its way to the disk.
    saving: Option<Saving>,
    /// Whether the last attempt to store this game as a waiting game failed.
    pub is_unsaved: bool,
}

/// How a game came out, for the results screen.
pub struct Ending {
    pub report: Report,
    /// A game that is not scored has no placing.
    pub placing: Option<Placing>,
    /// This is false once the game's score has failed to be stored.
    pub is_saved: bool,
    pub is_won: bool,
    pub speed: GameSpeed,
    pub day: Option<Day>,
    /// The score of the friend who was raced.
    pub rival: Option<Score>,
    pub can_be_shared: bool,
}

impl Ending {
    /// The report's timing error in real milliseconds, which are more than those of a slowed game.
    pub fn timing_error(&self) -> Option<i16> {
        self.report.timing_error.map(|error| (f64::from(error) / self.speed.rate()) as i16)
    }
}

impl Game {
    pub fn start(launch: Launch, loading: Box<dyn Loading>, context: &mut Context) -> Self {
        let mut session = loading.finish();
        session.fit(&context.viewport);
        let stored = match &launch.player {
            Player::Replay(replay) if replay.rules_version < launch.board.mode.rules.version => {
                context.notify_of(Text::NOTICE_OLD_RULES, Grouped(replay.result.tally.score));
                None
            }
            Player::Continuing(replay) => {
                if replay.result.hash != session.result_so_far().hash {
                    context.notify(Text::NOTICE_RESUMED_DIFFERENTLY);
                }
                Some(Revision::of(replay))
            }
            _ => None,
        };
        Self {
            session,
            clock: GameClock::default(),
            sound_timing: SoundTiming::default(),
            speed: GameSpeed::FULL,
            slowest: launch.recording().map_or(GameSpeed::FULL, |replay| replay.speed),
            started_on: (context.today)(),
            id: stored.as_ref().and_then(|stored| stored.id),
            stored,
            saving: None,
            is_unsaved: false,
            launch,
        }
    }

    /// The seconds by which the screen is taken to lag.
    pub fn screen_delay(&self, context: &Context) -> f64 {
        let seconds = context.screen_delay();
        // A negative delay holds each input back, which would only feel sluggish in a game with no beat to keep.
        if self.session.terms().is_played_to_music { seconds } else { seconds.max(0.0) }
    }

    /// The real seconds by which to send a sound early, so that it is heard with its picture.
    pub fn sound_lead(&self, context: &Context) -> f64 {
        context.sound_delay() - self.screen_delay(context)
    }

    /// Plays up to the present, and stores what must not wait for the end.
    pub fn advance(&mut self, context: &mut Context) {
        let (earlier, rate) = (context.cues.len(), self.present_speed().rate() as f32);
        self.sound_timing.follow(context.sound_delay(), self.sound_lead(context) * self.clock_rate());
        if self.launch.is_played_by_hand() {
            self.session.set_delay(context.input_settings().delay().max(0).unsigned_abs());
        }
        self.session.set_sound_timing(self.sound_timing);
        self.session.fit(&context.viewport);
        let is_time_to_save =
            self.session.advance(self.clock.game_time(context.now), &mut context.cues, &mut context.haptic);
        context.cues[earlier..].iter_mut().for_each(|cue| cue.slow_to(rate));
        let mode = self.launch.board.mode.name();
        if self.session.has_finished_lesson() && !context.profile().mode(mode).lesson_done {
            context.store.update(|profile| profile.mode_mut(mode).lesson_done = true);
        }
        if is_time_to_save {
            self.begin_saving(context);
        }
        if self.end_saving(|saving| saving.try_recv().ok()) && self.is_unsaved {
            context.notify(Text::NOTICE_UNSAVED);
        }
    }

    pub fn set_running(&mut self, time: f64, running: bool) {
        if running {
            self.slowest = self.slowest.min(self.present_speed());
        }
        self.clock.set_rate(time, if running { self.clock_rate() } else { 0.0 });
    }

    fn clock_rate(&self) -> f64 {
        self.session.time_rate() * self.present_speed().rate()
    }

    pub fn on_leaving(&self) -> OnLeaving {
        self.session.terms().on_leaving
    }

    pub fn can_wait(&self) -> bool {
        self.launch.is_played_by_hand() && self.on_leaving() == OnLeaving::Wait
    }

    /// Whether the disk holds this game as a waiting game.
    pub fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    #[cfg(test)]
    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    /// The missions that this game counts towards, as they would stand if it ended now.
    pub fn missions(&self, context: &Context) -> Vec<Mission> {
        let (board, tally) = (self.launch.board, self.session.result_so_far().tally);
        let missions = context.profile().missions_on_show().into_iter().filter(|_| self.session.terms().is_scored);
        missions.filter_map(|mission| mission.after((board.mode.name(), board.rule_set().name), &tally, None)).collect()
    }

    pub fn replay(&self) -> Replay {
        Replay { speed: self.slowest, ..self.session.replay_writer()() }
    }

    /// Stores a game that can wait, and waits for the disk. Returns false if the save failed.
    pub fn save(&mut self, context: &mut Context) -> bool {
        self.begin_saving(context);
        self.wait_for_the_save();
        !self.is_unsaved || self.session.result().is_some()
    }

    /// Stores a short run as it stands, so that the next start can score it if the app is killed.
    pub fn save_unfinished(&mut self, context: &mut Context) {
        let entry = self.entry();
        let is_running = self.session.result().is_none() && self.on_leaving() == OnLeaving::End;
        if !is_running || !self.session.terms().is_scored || entry.tally.score == 0 {
            return;
        }
        self.take_an_id(context);
        let earnings = self.session.earnings(&entry, context.profile());
        let game = self.scored_game(entry, &self.session.report(context.profile()));
        context.store.update(move |profile| {
            // The profile has room for one unfinished run, so another tab's is scored first.
            if profile.unfinished.as_ref().is_some_and(|other| other.id != game.id) {
                profile.score_unfinished();
            }
            profile.unfinished = Some(game.clone());
            earnings.iter().for_each(|earn| earn(profile));
        });
        self.save_if_best(context);
        context.store.save();
    }

    /// Ends the game if it has not ended, and stores what it earned. Its goals are left for the caller to announce.
    pub fn finish(&mut self, context: &mut Context) -> Ending {
        self.session.stop();
        // A game in which the player did nothing has not been played.
        let (report, placing) = if self.session.terms().is_scored && self.session.has_commands() {
            self.score(context)
        } else {
            self.store_earnings(context);
            (self.session.report(context.profile()), None)
        };
        self.wait_for_the_save();
        if let Some(revision) = self.stored.take() {
            context.store.end_waiting(self.launch.board.mode.name(), revision);
        }
        context.store.save();
        // What follows a friend's stage is another try at it.
        let report =
            if self.launch.is_from_a_friend { Report { next: None, menu: Text::DONE, ..report } } else { report };
        let has_a_score = self.session.has_commands() && report.to_score().can_be_beaten();
        Ending {
            report,
            rival: self.launch.rival.as_ref().map(|rival| rival.score),
            can_be_shared: self.session.setup().can_be_raced() && has_a_score,
            placing,
            is_saved: !context.store.has_unsaved_changes(),
            is_won: self.session.result().is_some_and(|result| result.outcome == Outcome::Won),
            speed: self.slowest,
            day: placing.and(self.session.terms().day),
        }
    }

    /// Drops a game that has not ended. Its counts still go towards goals and missions.
    pub fn discard(&self, context: &mut Context) {
        let (mode, tally) = (self.launch.board.mode, self.session.result_so_far().tally);
        if self.session.terms().is_scored && mode.goals.iter().any(|goal| goal.is_advanced_by(&tally)) {
            let rules = self.launch.board.rule_set().name;
            context.store.update(move |profile| profile.count_unscored(mode.name(), rules, &tally));
            context.announce_goals();
        }
    }

    /// A game that has ended, or has had no command, is not stored.
    fn begin_saving(&mut self, context: &mut Context) {
        if !self.can_wait() || self.session.result().is_some() {
            return;
        }
        // The last save decides which file this one replaces.
        self.wait_for_the_save();
        self.store_earnings(context);
        context.announce_goals();
        if self.session.has_commands() && context.store.can_save() {
            self.take_an_id(context);
            self.saving = Some(context.store.save_waiting(self.replay_writer(), self.stored.clone()));
        }
    }

    fn wait_for_the_save(&mut self) {
        self.end_saving(|saving| saving.recv().ok());
    }

    /// Returns whether `receive` had the outcome of a save.
    fn end_saving(&mut self, receive: fn(&Saving) -> Option<io::Result<Revision>>) -> bool {
        let Some(outcome) = self.saving.as_ref().and_then(receive) else { return false };
        (self.saving, self.is_unsaved) = (None, outcome.map(|revision| self.stored = Some(revision)).is_err());
        true
    }

    fn score(&self, context: &mut Context) -> (Report, Option<Placing>) {
        let (entry, report) = (self.entry(), self.session.report(context.profile()));
        let (earnings, game) = (self.session.earnings(&entry, context.profile()), self.scored_game(entry, &report));
        let placing = context.store.update(move |profile| {
            earnings.iter().for_each(|earn| earn(profile));
            profile.record(&game)
        });
        self.save_if_best(context);
        (report, Some(placing))
    }

    fn scored_game(&self, entry: Entry, report: &Report) -> ScoredGame {
        ScoredGame { honour: report.honour.is_some(), ..self.launch.board.scored_game(self.id, entry) }
    }

    fn store_earnings(&self, context: &mut Context) {
        let earnings = self.can_wait().then(|| self.session.earnings(&self.entry(), context.profile()));
        earnings.flatten().into_iter().for_each(|earnings| context.store.update(earnings));
    }

    fn take_an_id(&mut self, context: &mut Context) {
        self.id = self.id.or_else(|| Some(context.random_game_id()));
    }

    fn save_if_best(&self, context: &mut Context) {
        if let Some(best) = self.session.best() {
            context.save_if_better(best, self.launch.board, self.replay_writer());
        }
    }

    /// Gives the replay that is to be stored.
    fn replay_writer(&self) -> impl FnOnce() -> Replay + Send + use<> {
        let (id, speed, write) = (self.id, self.slowest, self.session.replay_writer());
        move || Replay { id, speed, ..write() }
    }

    fn entry(&self) -> Entry {
        let date = self.session.terms().day.unwrap_or(self.started_on).to_string();
        Entry { date, speed: self.slowest, tally: self.session.result_so_far().tally }
    }

    /// The scene that plays on after a game's end is never slowed.
    fn present_speed(&self) -> GameSpeed {
        if self.session.result().is_none() { self.speed } else { GameSpeed::FULL }
    }
}
