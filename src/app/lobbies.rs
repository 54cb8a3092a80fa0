//! Going into and out of a campaign's lobby, and keeping a long game in progress.

use std::rc::Rc;

use serde::Deserialize;

use super::campaign::{Request, Room, Setup, Stage};
use super::curtain::Destination;
use super::game::App;
use super::launch::Launch;
use super::playback::Playback;
use super::quest::Waiting;
use super::registry::Mode;
use super::screens::Screen;
use crate::modes::Tally;
use crate::save::{Entry, Recording};
use crate::view::strings::Text;

impl App {
    /// For a mode with no campaign, this is its choice of rules.
    pub fn open_lobby(&mut self, mode: &'static Mode, room: Room) {
        self.lobby = mode.campaign.map(|campaign| (campaign.lobby)(mode.default_board(), &self.store, room));
        self.show(Screen::Choice(mode));
    }

    /// The mode whose lobby is on the screen.
    pub(super) fn lobby_mode(&self) -> Option<&'static Mode> {
        match self.screen {
            Screen::Choice(mode) if self.lobby.is_some() => Some(mode),
            _ => None,
        }
    }

    pub(super) fn grant(&mut self, request: Option<Request>) {
        match request {
            None => {}
            Some(Request::Leave) => self.go_to(Destination::Menu(Screen::Title)),
            Some(Request::Play(launch)) => self.go_to(Destination::Run(launch)),
            Some(Request::Resume) => self.lobby_mode().into_iter().for_each(|mode| self.take_up(mode)),
            Some(Request::Notice(text, number)) => self.notify(text, number),
        }
    }

    /// Stores whatever would be lost if the process ended now, and can be taken up again.
    pub(super) fn put_everything_down(&mut self) {
        let request = self.lobby.as_mut().and_then(|lobby| lobby.put_down(&mut self.store));
        self.grant(request);
        if self.run.as_ref().is_some_and(|run| run.keep(&mut self.store).is_err()) {
            self.notify(Text::NOTICE_UNSAVED, None);
        }
    }

    /// Goes on with the mode's waiting game.
    pub(super) fn take_up(&mut self, mode: &'static Mode) {
        match self.stored_game(mode) {
            Some(launch) => self.go_to(Destination::Run(launch)),
            None => self.notify(Text::NOTICE_NOT_RESUMED, None),
        }
    }

    pub(super) fn waiting_quest(&self, mode: &'static Mode) -> Option<Waiting> {
        mode.quest.filter(|_| self.store.shelf.has(Recording::Waiting(mode.name)))?;
        let Some(Launch { board, resumes: Some(replay), .. }) = self.stored_game(mode) else {
            return Some(Waiting::Unreadable);
        };
        let Tally { score, counts, .. } = &replay.result.tally;
        Some(Waiting::At { board, count: counts.get(mode.card.count.0).copied().unwrap_or(0), score: *score })
    }

    /// Puts what a waiting quest has earned on its board, to make room for another.
    pub(super) fn give_up_quest(&mut self, mode: &'static Mode) {
        if let Some(Launch { board, resumes: Some(replay), .. }) = self.stored_game(mode)
            && replay.result.tally.score > 0
        {
            let entry = Entry { date: (self.today)(), speed: replay.speed, tally: replay.result.tally.clone() };
            let rule_set = board.card().rule_set;
            if self.store.update(|profile| profile.progress_mut(mode.name).record(rule_set, entry)).row == Some(0) {
                self.store.shelf.keep(Recording::Best(mode.name, rule_set), Some(&replay)).ok();
            }
        }
        if self.store.shelf.keep(Recording::Waiting(mode.name), None).is_err() {
            self.notify(Text::NOTICE_UNSAVED, None);
        }
    }

    fn stored_game(&self, mode: &'static Mode) -> Option<Launch> {
        let Playback { replay, board } = self.playback(Recording::Waiting(mode.name))?;
        let (stage, lesson) = if mode.campaign.is_some() {
            let setup = Setup::deserialize(replay.figures.get(Setup::KEY)?).ok()?;
            (Some(Stage { level: Rc::new(setup.level), number: setup.number, is_trial: false }), setup.lesson)
        } else {
            (None, !self.has_been_taught(mode))
        };
        let launch = Launch { seed: Some(replay.seed), lesson, stage, resumes: Some(replay), ..Launch::new(board) };
        (board.mode == mode).then_some(launch)
    }
}
