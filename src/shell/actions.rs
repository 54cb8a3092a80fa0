//! What each control does.

use super::confirmation::{Confirmation, Confirmed, Question};
use super::curtain::{Curtain, Destination};
use super::dial::Dial;
use super::game::App;
use super::launch::Launch;
use super::preferences::Preference;
use super::registry::{Board, MODES, Mode};
use super::screens::{Results, Screen};
use super::watching::Watchable;
use crate::engine::audio::Sound;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Text;

/// Someone who brushes the pause button while drumming must not end the run with their next tap.
const END_RUN_GUARD_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    /// A campaign's lobby, or the choice of rules. A newcomer to a short game goes straight to its lesson.
    Enter(&'static Mode),
    Start(Board),
    Lesson(&'static Mode),
    /// With the waiting game that has this index on the screen.
    Continue(usize),
    Open(Screen),
    Pause,
    Resume,
    EndRun,
    Retry,
    /// Out of a long game or a replay, to its menu. With nowhere to keep the game, it ends it.
    Leave,
    /// The control with this index in the lobby.
    Lobby(usize),
    Back,
    /// Yes, to the confirmation that is on the screen.
    Confirm,
    Watch(Board, Watchable),
    Slide(Dial),
    Prefer(Preference),
}

impl App {
    pub fn perform(&mut self, action: Action) {
        self.cues.push(if action == Action::Back { Sound::Back } else { Sound::Button }.into());
        match action {
            Action::Play => self.enter(&MODES[0]),
            Action::Enter(mode) => self.enter(mode),
            Action::Start(board) => {
                let lesson = board.mode.quest.is_some() && !self.has_been_taught(board.mode);
                self.begin(Launch { lesson, ..Launch::new(board) });
            }
            Action::Continue(index) => self.waiting.get(index).cloned().iter().for_each(|game| self.take_up(game)),
            Action::Lesson(mode) => self.teach(mode),
            Action::Open(screen) => self.show(screen),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::EndRun | Action::Retry if self.is_a_stray_tap() => {}
            Action::EndRun => self.ask_before((Part::ICON_FLAG, Text::END_RUN), Confirmed::EndRun),
            Action::Retry => self.ask_before((Part::ICON_RETRY, Text::RESTART), Confirmed::Restart),
            Action::Leave => self.leave(),
            Action::Confirm => self.confirmation.take().into_iter().for_each(|it| self.go_ahead(it.then)),
            Action::Lobby(control) => {
                self.notices.dismiss();
                let (viewport, language) = (&self.viewport, self.language);
                let request = self.lobby.as_mut().and_then(|it| it.press(control, viewport, language, &mut self.store));
                self.grant(request);
            }
            Action::Back if self.confirmation.is_some() => self.confirmation = None,
            Action::Back => self.go_back(),
            // The slider moved with the finger, and the button's sound shows its new level.
            Action::Slide(_) => {}
            Action::Prefer(preference) => self.prefer(preference),
            Action::Watch(board, watchable) => self.watch(board, watchable),
        }
    }

    /// What Space and Enter do outside a game.
    pub fn obvious_action(&self) -> Option<Action> {
        match self.screen {
            Screen::Title => Some(Action::Play),
            Screen::Results if self.results().is_some_and(Results::is_cleared) => Some(Action::Back),
            Screen::Choice(_) if !self.waiting.is_empty() => Some(Action::Continue(0)),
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

    pub fn ask(&mut self, question: Question, then: Confirmed) {
        self.confirmation = Some(Confirmation::new(question, then, self.now));
    }

    fn is_a_stray_tap(&self) -> bool {
        let is_drummed = self.run.as_ref().is_some_and(|run| !run.launch.is_long());
        self.screen == Screen::Paused && is_drummed && self.now < self.shown_at + END_RUN_GUARD_SECONDS
    }

    /// A long game is minutes of work, so it is not given up unasked.
    fn ask_before(&mut self, answer: (Part, Text), then: Confirmed) {
        match self.run.as_ref().filter(|run| run.results.is_none() && run.is_worth_keeping()) {
            Some(run) if self.store.folder.keeps_games() => {
                self.ask(self.question_of_giving_up(&run.launch, &run.session.tally(), answer), then)
            }
            _ => self.go_ahead(then),
        }
    }

    fn go_ahead(&mut self, confirmed: Confirmed) {
        self.notices.dismiss();
        match confirmed {
            Confirmed::EndRun => self.end_run(),
            Confirmed::Restart => self.restart(),
            Confirmed::Replace(game, launch) => {
                self.give_up(&game);
                self.go_to(Destination::Run(*launch));
            }
            Confirmed::Lobby => {
                let request = self.lobby.as_mut().and_then(|lobby| lobby.confirm(&mut self.store));
                self.grant(request);
            }
        }
    }

    fn leave(&mut self) {
        let Some(run) = &mut self.run else { return };
        let menu = run.launch.way_back();
        if !run.launch.is_watched() && !self.store.folder.keeps_games() {
            self.end_run();
        } else if run.is_unsaved && run.keep(&mut self.store) {
            let (launch, tally) = (run.launch.clone(), run.session.tally());
            let question = self.question_of_giving_up(&launch, &tally, (Part::ICON_FLAG, Text::END_RUN));
            self.ask(Question { consequence: Text::GIVE_UP_UNSAVED, ..question }, Confirmed::EndRun);
        } else {
            self.go_to(Destination::Menu(menu));
        }
    }

    /// Whatever the game had earned is kept, as if it had been ended first.
    fn restart(&mut self) {
        let Some(mut run) = self.run.take() else { return };
        if run.launch.race().is_some() {
            run.abandon(&mut self.store);
        } else {
            run.session.stop();
            run.conclude(self.now, &mut self.store, self.today);
        }
        let progress = self.store.profile().progress(run.launch.board.mode.name);
        // Each race has hints of its own, until it has been finished. The first has the lesson's steps as well.
        let is_taught = match run.launch.race() {
            Some(level) => progress.finishes.contains_key(&level) && (level > 1 || run.session.has_finished_lesson()),
            None => run.session.has_finished_lesson(),
        };
        // A game that was taken up again had its seed from its file, and not from the player.
        let seed = run.launch.seed.filter(|_| run.launch.resumes.is_none());
        let launch = Launch { lesson: run.launch.lesson && !is_taught, seed, resumes: None, rival: None, ..run.launch };
        if launch.is_played_by_hand() {
            self.announce_goals();
        }
        self.start(launch).expect("it has started before");
    }

    /// Starts a game from the choice of rules, where one that is waiting on the same board must be given up first.
    fn begin(&mut self, launch: Launch) {
        match self.waiting.iter().find(|game| game.launch.board == launch.board) {
            Some(game) => self.ask_to_replace(game.clone(), launch),
            None => self.go_to(Destination::Run(launch)),
        }
    }

    fn results_accept_input(&self) -> bool {
        self.results().is_some_and(|results| results.accepts_input(self.now))
    }

    pub fn has_been_taught(&self, mode: &Mode) -> bool {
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
        self.begin(Launch { lesson: true, ..Launch::new(mode.lesson_board()) });
    }

    pub fn go_to(&mut self, then: Destination) {
        self.curtain = Curtain::Closing { since: self.now, then };
    }
}
