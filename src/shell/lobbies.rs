//! Going into and out of a campaign's lobby, and keeping a long game in progress.

use super::campaign::{Request, Room};
use super::confirmation::Confirmed;
use super::curtain::Destination;
use super::game::App;
use super::registry::Mode;
use super::screens::Screen;
use super::waiting::WaitingGame;
use crate::engine::graphics::strings::Text;

impl App {
    /// For a mode with no campaign, this is its choice of rules.
    pub fn open_lobby(&mut self, mode: &'static Mode, room: Room) {
        self.lobby = mode.campaign.map(|campaign| (campaign.lobby)(mode.default_board(), &self.store, room));
        self.show(Screen::Choice(mode));
    }

    /// The mode whose lobby is on the screen.
    pub fn lobby_mode(&self) -> Option<&'static Mode> {
        match self.screen {
            Screen::Choice(mode) if self.lobby.is_some() => Some(mode),
            _ => None,
        }
    }

    pub fn grant(&mut self, request: Option<Request>) {
        match request {
            None => {}
            Some(Request::Leave) => self.go_to(Destination::Menu(Screen::Title)),
            Some(Request::Play(launch)) => self.go_to(Destination::Run(launch)),
            Some(Request::Resume(game)) => self.take_up(&game),
            Some(Request::Replace(game, launch)) => self.ask_to_replace(game, *launch),
            Some(Request::Confirm(question)) => self.ask(question, Confirmed::Lobby),
            Some(Request::Notice(text, number)) => self.notify(text, number),
        }
    }

    /// Stores whatever would be lost if the process ended now, and can be taken up again.
    pub fn put_everything_down(&mut self) {
        let request = self.lobby.as_mut().and_then(|lobby| lobby.put_down(&mut self.store));
        self.grant(request);
        if self.run.as_mut().is_some_and(|run| run.keep(&mut self.store)) && self.screen != Screen::Paused {
            self.notify(Text::NOTICE_UNSAVED, None);
        }
        self.store.save();
        if self.run.as_ref().is_some_and(|run| run.launch.is_kept()) {
            self.announce_goals();
        }
    }

    /// Reads a mode's waiting games for its menu.
    pub fn list_waiting_games(&mut self, mode: &'static Mode) {
        let (games, has_a_bad_file) = WaitingGame::list(mode, &self.store);
        match &mut self.lobby {
            Some(lobby) => lobby.offer(games, &self.store),
            None => self.waiting = games,
        }
        if has_a_bad_file {
            self.notify(Text::NOTICE_NOT_RESUMED, None);
        }
    }
}
