//! What each control does.

use super::curtain::{Curtain, Destination};
use super::dial::Dial;
use super::game::App;
use super::launch::Launch;
use super::preferences::Preference;
use super::registry::{Board, MODES, Mode};
use super::screens::{Results, Screen};
use crate::audio::Sound;
use crate::view::strings::Text;

/// Someone who brushes the pause button while drumming must not end the run with their next tap.
const END_RUN_GUARD_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    /// A campaign's lobby, or the choice of rules. A newcomer to a short game goes straight to its lesson.
    Enter(&'static Mode),
    Start(Board),
    Lesson(&'static Mode),
    /// With a quest's waiting game.
    Continue(&'static Mode),
    Open(Screen),
    Pause,
    Resume,
    EndRun,
    Retry,
    /// Out of a long game, to its menu. With nowhere to keep the game, it ends it.
    Leave,
    /// The control with this index in the lobby.
    Lobby(usize),
    Back,
    /// The best run of a board, or of one level of a race.
    Watch(Board, Option<u32>),
    Slide(Dial),
    Prefer(Preference),
}

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        self.cues.push(if action == Action::Back { Sound::Back } else { Sound::Button }.into());
        match action {
            Action::Play => self.enter(&MODES[0]),
            Action::Enter(mode) => self.enter(mode),
            Action::Start(_) | Action::Lesson(_)
                if self.waiting.is_some() && !self.has_asked(Text::REALLY_START_AGAIN) =>
            {
                self.notify(Text::REALLY_START_AGAIN, None);
            }
            Action::Start(board) => {
                let lesson = board.mode.quest.is_some() && !self.has_been_taught(board.mode);
                self.go_to(Destination::Run(Launch { lesson, ..Launch::new(board) }));
            }
            Action::Continue(mode) => self.take_up(mode),
            Action::Lesson(mode) => self.teach(mode),
            Action::Open(screen) => self.show(screen),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::EndRun if self.now < self.shown_at + END_RUN_GUARD_SECONDS => {}
            Action::EndRun | Action::Retry if self.needs_a_second_tap() => self.notify(Text::REALLY_GIVE_UP, None),
            Action::EndRun => {
                self.notice = None;
                self.end_run();
            }
            Action::Retry => {
                if let Some(run) = self.run.take() {
                    run.abandon(&mut self.store);
                    let progress = self.store.profile().progress(run.launch.board.mode.name);
                    // Each race has hints of its own, until it has been finished.
                    let is_taught =
                        run.launch.race().map_or(progress.lesson_done, |level| progress.finishes.contains_key(&level));
                    // A game that was taken up again had its seed from its file, and not from the player.
                    let seed = run.launch.seed.filter(|_| run.launch.resumes.is_none());
                    let launch = Launch {
                        lesson: run.launch.lesson && !is_taught,
                        seed,
                        resumes: None,
                        rival: None,
                        ..run.launch
                    };
                    self.notice = None;
                    self.start(launch).expect("it has started before");
                }
            }
            Action::Leave if !self.store.shelf.keeps_games() => self.end_run(),
            Action::Leave => {
                if let Some(run) = &self.run {
                    self.go_to(Destination::Menu(run.launch.way_back()));
                }
            }
            Action::Lobby(control) => {
                self.notice = None;
                let request =
                    self.lobby.as_mut().and_then(|lobby| lobby.press(control, &self.viewport, &mut self.store));
                self.grant(request);
            }
            Action::Back => self.go_back(),
            // The slider moved with the finger, and the button's sound shows its new level.
            Action::Slide(_) => {}
            Action::Prefer(preference) => self.prefer(preference),
            Action::Watch(board, level) => self.watch(board, level),
        }
    }

    /// What Space and Enter do outside a game.
    pub(super) fn obvious_action(&self) -> Option<Action> {
        match self.screen {
            Screen::Title => Some(Action::Play),
            Screen::Results if self.results().is_some_and(Results::is_cleared) => Some(Action::Back),
            Screen::Choice(mode) if self.waiting.is_some() => Some(Action::Continue(mode)),
            Screen::Choice(mode) => Some(Action::Start(mode.last_board(self.store.profile()))),
            Screen::Paused => Some(Action::Resume),
            Screen::Results => Some(Action::Retry),
            _ => None,
        }
    }

    pub fn pause(&mut self) {
        if self.is_playing() {
            self.show(Screen::Paused);
            self.put_everything_down();
        }
    }

    fn resume(&mut self) {
        self.show(Screen::CountIn { since: Some(self.now) });
    }

    /// Pauses, or closes one panel. Only from the title does it leave the app.
    fn go_back(&mut self) {
        match (self.screen, self.run.as_ref().map(|run| run.launch.way_back())) {
            (Screen::Title, _) => self.wants_to_quit = true,
            (Screen::Playing | Screen::CountIn { .. }, _) => self.pause(),
            (Screen::Paused, _) => self.resume(),
            (Screen::Results, Some(menu)) if self.results_accept_input() => self.go_to(Destination::Menu(menu)),
            (Screen::Results, _) => {}
            (Screen::Settings, Some(_)) => self.show(Screen::Paused),
            (Screen::Scores(_), Some(_)) => self.show(Screen::Results),
            (Screen::Timing | Screen::Credits { .. }, _) => self.show(Screen::Settings),
            (Screen::Outfit, _) => self.show(Screen::Goals),
            (Screen::Choice(_) | Screen::Settings | Screen::Scores(_) | Screen::Goals, _) => self.show(Screen::Title),
        }
    }

    /// A level is minutes of work, so one tap does not give it up.
    fn needs_a_second_tap(&self) -> bool {
        self.screen == Screen::Paused
            && self.run.as_ref().is_some_and(|run| run.will_wait(&self.store))
            && !self.has_asked(Text::REALLY_GIVE_UP)
    }

    /// Since this screen was shown.
    fn has_asked(&self, question: Text) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.text == question && notice.since >= self.shown_at)
    }

    fn results_accept_input(&self) -> bool {
        self.results().is_some_and(|results| results.accepts_input(self.now))
    }

    pub(super) fn has_been_taught(&self, mode: &Mode) -> bool {
        self.store.profile().progress(mode.name).lesson_done
    }

    fn enter(&mut self, mode: &'static Mode) {
        if mode.campaign.is_some() {
            self.go_to(Destination::Menu(Screen::Choice(mode)));
        } else if mode.quest.is_some() || self.has_been_taught(mode) {
            self.show(Screen::Choice(mode));
        } else {
            self.teach(mode);
        }
    }

    fn teach(&mut self, mode: &'static Mode) {
        self.go_to(Destination::Run(Launch { lesson: true, ..Launch::new(mode.lesson_board()) }));
    }

    pub(super) fn go_to(&mut self, then: Destination) {
        self.curtain = Curtain::Closing { since: self.now, then };
    }
}
