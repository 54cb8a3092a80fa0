//! The app's state, and how time moves it on. Times are seconds on a steady clock that the platform keeps.

use super::campaign::Lobby;
use super::confirmation::Confirmation;
use super::curtain::Curtain;
use super::goals;
use super::input::Press;
use super::keys::HeldKeys;
use super::launch::Player;
use super::notice::Notices;
use super::painter::Order;
use super::run::Run;
use super::save::{GameResult, GameSpeed, Profile, Replay, Settings, Store};
use super::screens::{Calibration, Screen, count_in};
use super::session::Session;
use super::view::Haptic;
use super::waiting::WaitingGame;
use super::watching::Watchable;
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, Tune, Volumes};
use crate::engine::graphics::art::Atlas;
use crate::engine::graphics::strings::{Grouped, Language, Text};
use crate::engine::graphics::viewport::{Display, Viewport};
use crate::engine::input::pointers::{EchoFilter, Fingers};
use crate::engine::sim::{Seed, Stream};

/// Menus run at the full frame rate for this long after a touch.
const ATTENTIVE_SECONDS: f64 = 0.5;
/// A game that is left resting this long is paused, so that a phone may sleep.
const LONGEST_REST_SECONDS: f64 = 300.0;

/// What the app needs from the system that it runs on.
pub struct Host {
    pub display: Display,
    pub language: &'static Language,
    pub store: Store,
    /// The player's own day, as `2026-12-25`.
    pub today: fn() -> String,
    /// Differs from one start to the next.
    pub entropy: Seed,
    pub has_haptics: bool,
}

/// How often frames are worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Full,
    /// Only decoration is moving.
    Ambient,
    Still,
}

pub struct App {
    pub viewport: Viewport,
    pub language: &'static Language,
    pub system_language: &'static Language,
    pub store: Store,
    /// Ahead of the store's while a slider is held.
    pub settings: Settings,
    pub is_scripted: bool,
    pub today: fn() -> String,
    pub has_haptics: bool,
    /// Shows what the setting does, as it is turned on.
    pub sample_haptic: Option<Haptic>,
    pub seeds: Stream,
    pub game_ids: Stream,
    pub now: f64,
    pub screen: Screen,
    pub shown_at: f64,
    pub run: Option<Run>,
    pub lobby: Option<Box<dyn Lobby>>,
    /// For the mode whose choice is on the screen.
    pub waiting: Vec<WaitingGame>,
    /// For the board that is on the screen.
    pub watchable: Vec<Watchable>,
    pub calibration: Calibration,
    pub curtain: Curtain,
    pub art: Option<(Order, Atlas)>,
    pub notices: Notices,
    pub confirmation: Option<Confirmation>,
    pub echoes: EchoFilter,
    pub fingers: Fingers,
    pub keys: HeldKeys,
    pub press: Option<Press>,
    pub touched_at: f64,
    /// When a game was last doing anything but resting.
    stirred_at: f64,
    /// One was scored at the start, and the player has not been told yet.
    has_a_killed_run: bool,
    pub suspended: bool,
    pub wants_to_quit: bool,
    music: Option<Conductor>,
    pub cues: Vec<Cue>,
}

impl App {
    /// Opens on the title screen.
    pub fn new(mut host: Host) -> Self {
        let was_killed = host.store.profile().unfinished.is_some();
        if was_killed {
            host.store.update(Profile::score_unfinished);
        }
        let mut app = Self {
            viewport: Viewport::new(host.display),
            language: host.language,
            system_language: host.language,
            settings: host.store.profile().settings,
            is_scripted: false,
            store: host.store,
            today: host.today,
            has_haptics: host.has_haptics,
            sample_haptic: None,
            seeds: host.entropy.stream("seeds"),
            game_ids: host.entropy.stream("game IDs"),
            now: 0.0,
            screen: Screen::Title,
            shown_at: 0.0,
            run: None,
            lobby: None,
            waiting: Vec::new(),
            watchable: Vec::new(),
            calibration: Calibration::default(),
            curtain: Curtain::Closed,
            art: None,
            notices: Notices::default(),
            confirmation: None,
            echoes: EchoFilter::default(),
            fingers: Fingers::default(),
            keys: HeldKeys::default(),
            press: None,
            touched_at: f64::MIN,
            stirred_at: 0.0,
            has_a_killed_run: false,
            suspended: false,
            wants_to_quit: false,
            music: None,
            cues: Vec::with_capacity(64),
        };
        app.fit_the_hand();
        app.set_system_language(host.language);
        app.has_a_killed_run = was_killed;
        app
    }

    pub fn show(&mut self, screen: Screen) {
        let is_counted_in = matches!(self.screen, Screen::CountIn { .. }) && screen == Screen::Playing;
        (self.screen, self.shown_at, self.press) = (screen, self.now, None);
        (self.confirmation, self.waiting) = (None, Vec::new());
        if let Screen::Choice(mode) = screen {
            self.list_waiting_games(mode);
        }
        self.watchable = if let Screen::Scores(board) = screen { self.watchable_on(board) } else { Vec::new() };
        self.calibration = Calibration::default();
        if screen == Screen::Outfit && goals::has_an_unseen_prize(self.store.profile()) {
            self.store.update(|profile| profile.goals_seen = goals::count_met(profile));
        }
        let (running, Settings { speed, delay, .. }) = (self.clock_runs(), self.handling());
        if let Some(run) = &mut self.run {
            run.speed = if let Player::Touches = run.launch.player { speed } else { GameSpeed::FULL };
            run.session.set_delay(delay);
            run.set_running(self.now, running);
            if !is_counted_in {
                run.session.let_go();
            }
        }
        if screen == Screen::Playing {
            self.stir_resting_fingers();
        }
        self.notices.advance(self.now, self.notice_area(), &mut self.cues);
    }

    pub fn advance(&mut self, now: f64) {
        let before = self.now;
        if let Screen::CountIn { since: Some(since) } = self.screen {
            count_in::sound(before - since, now - since, &mut self.cues);
            if now >= since + count_in::SECONDS {
                self.now = since + count_in::SECONDS;
                self.show(Screen::Playing);
            }
        }
        self.now = now.max(before);
        let running = self.clock_runs();
        if let Some(run) = &mut self.run {
            run.advance(self.now, running, &mut self.cues);
            run.note_lesson(&mut self.store);
            if let Some(results) = &run.results {
                results.sound(before, self.now, &mut self.cues);
            }
        }
        self.conclude_run();
        if self.run.as_mut().is_some_and(|run| run.session.take_milestone()) {
            self.put_everything_down();
        }
        // A bot or a replay would never resume, so only a person's game pauses itself.
        if !self.is_resting() || self.run.as_ref().is_some_and(|run| !run.launch.is_played_by_hand()) {
            self.stirred_at = self.now;
        } else if self.now > self.touched_at.max(self.stirred_at) + LONGEST_REST_SECONDS {
            self.pause();
        }
        self.change_scene();
        self.open_curtain_if_dressed();
        self.show_notices();
        self.conduct();
    }

    /// A change between wide and tall pauses the game, because whoever is turning a phone cannot also play.
    pub fn resize(&mut self, display: Display) {
        let before = self.viewport.display;
        if display != before {
            self.viewport = Viewport::new(display);
            self.fit_the_hand();
        }
        let is_tall = |display: Display| display.size.y > display.size.x;
        if is_tall(display) != is_tall(before) {
            self.pause();
        }
    }

    /// The app has left the foreground, or come back. It comes back paused.
    pub fn set_suspended(&mut self, suspended: bool) {
        self.suspended = suspended;
        if suspended {
            self.release_press();
            (self.fingers, self.keys) = Default::default();
            if self.is_playing() { self.pause() } else { self.put_everything_down() }
        }
    }

    /// The app is about to close. A game in progress is kept if it can be taken up again, and otherwise ends here.
    pub fn close(&mut self) {
        self.put_everything_down();
        if let Some(run) = &mut self.run {
            run.is_left = run.launch.is_kept();
        }
        self.end_run();
    }

    pub fn end_run(&mut self) {
        if let Some(run) = &mut self.run {
            run.session.stop();
        }
        self.conclude_run();
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    /// How the current game ended, once it has.
    pub fn verdict(&self) -> Option<&GameResult> {
        self.run.as_ref()?.session.verdict()
    }

    /// Of the current game, once it has ended.
    pub fn replay(&self) -> Option<Replay> {
        self.verdict().and(self.run.as_ref()).map(|run| Replay { id: None, ..run.replay() })
    }

    pub fn display(&self) -> Display {
        self.viewport.display
    }

    pub fn session(&mut self) -> Option<&mut (dyn Session + 'static)> {
        self.run.as_mut().map(|run| &mut *run.session)
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.settings.music, effects: self.settings.effects }
    }

    /// Counting in counts.
    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Playing | Screen::CountIn { .. })
    }

    /// Back leaves the app from here, and from nowhere else.
    #[cfg(web)]
    pub fn is_at_title(&self) -> bool {
        self.screen == Screen::Title
    }

    pub fn is_suspended(&self) -> bool {
        self.suspended
    }

    pub fn take_wish_to_quit(&mut self) -> bool {
        std::mem::take(&mut self.wants_to_quit)
    }

    pub fn pace(&self) -> Pace {
        let is_busy = self.is_playing() && !self.is_resting()
            || self.screen == Screen::Timing && !self.calibration.is_idle(self.now - self.shown_at)
            || self.curtain.closure(self.now) > 0.0
            || self.now < self.touched_at + ATTENTIVE_SECONDS
            || self.results().is_some_and(|results| results.is_unfolding(self.now));
        let is_paused = self.run.is_some() && self.results().is_none() && !self.is_resting();
        match (self.suspended, is_busy, is_paused) {
            (false, true, _) => Pace::Full,
            (false, false, false) => Pace::Ambient,
            _ => Pace::Still,
        }
    }

    pub fn notify(&mut self, text: Text, number: Option<u32>) {
        self.notices.say(match number {
            Some(number) => self.language.fill(text, Grouped(number)).to_string(),
            None => self.language.get(text).into(),
        });
        self.notices.advance(self.now, self.notice_area(), &mut self.cues);
    }

    /// These wait for the curtain, by when a phone has said which language it uses.
    pub fn show_notices(&mut self) {
        if !self.curtain.hides_the_stage() {
            if std::mem::take(&mut self.has_a_killed_run) {
                self.notify(Text::NOTICE_UNFINISHED, None);
                self.announce_goals();
            }
            self.store.take_troubles().iter().for_each(|trouble| self.notices.report(trouble, self.language));
        }
        self.notices.advance(self.now, self.notice_area(), &mut self.cues);
    }

    fn is_resting(&self) -> bool {
        self.screen == Screen::Playing && self.run.as_ref().is_some_and(|run| run.session.is_resting())
    }

    /// The clock runs on under the results, where the scene plays out.
    fn clock_runs(&self) -> bool {
        (self.screen == Screen::Playing || self.results().is_some()) && !matches!(self.curtain, Curtain::Closed)
    }

    fn conclude_run(&mut self) {
        if self.run.as_mut().is_some_and(|run| run.conclude(self.now, &mut self.store, self.today)) {
            self.show(Screen::Results);
            if self.run.as_ref().is_some_and(|run| run.launch.is_played_by_hand()) {
                self.announce_goals();
            }
        }
    }

    /// A game conducts its own music. This is the music around it.
    fn conduct(&mut self) {
        let tune = match self.run.as_ref().map(|run| &run.results) {
            // A tune would draw the taps to its own beat.
            _ if self.suspended || self.curtain.hides_the_stage() || self.screen == Screen::Timing => None,
            None => Some(Tune::Title),
            Some(Some(results)) if !results.is_unfolding(self.now) => Some(Tune::Results),
            Some(_) => None,
        };
        if self.music.as_ref().map(Conductor::tune) != tune {
            self.music = tune.map(Conductor::new);
        }
        if let Some(music) = &mut self.music {
            music.conduct(self.now, None, 1.0, &mut self.cues);
        }
    }
}
