//! Passes the screens' requests to the system, and acts on what the system sends.

use glam::UVec2;

use super::App;
use crate::engine::graphics::strings::Text;
use crate::engine::render::{Picture, Quads};
use crate::shell::curtain::Curtain;
use crate::shell::level_file::LevelFile;
use crate::shell::screen::{AnyScreen, Route, Sharing, boxed};
use crate::shell::screens::play::Play;
use crate::shell::sharing::arrival::{Arrival, ArrivalError};
use crate::shell::sharing::menus::backup_page::BackupPage;
use crate::shell::sharing::menus::friends::Friends;
use crate::shell::sharing::menus::invitation::Invitation;
use crate::shell::sharing::menus::level_page::LevelPage;
use crate::shell::sharing::menus::share::Share;
use crate::shell::stack::Change;
use crate::shell::system::{SystemReply, SystemRequest};

/// What must be showing before something that has arrived is opened.
pub enum Wait {
    Not,
    /// It came during a game, whose results it must not close either.
    ForAMenu,
    /// Another was opened first.
    ForTheTitle,
}

impl App {
    pub fn take_requests(&mut self) -> Vec<SystemRequest> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn reply(&mut self, reply: SystemReply) {
        let context = &mut self.context;
        match reply {
            SystemReply::Received(text) => self.receive(&text),
            SystemReply::TooLarge => context.notify(Text::RECEIVED_TOO_LARGE),
            SystemReply::Unreadable => context.notify(Text::RECEIVED_UNREADABLE),
            SystemReply::Copied { folder: Some(folder) } => context.notify_of(Text::SHARE_COPIED_TO, folder),
            SystemReply::Copied { folder: None } => context.notify(Text::SHARE_COPIED),
            SystemReply::Saved => context.notify(Text::BACKUP_SAVED),
            SystemReply::NotSaved => context.notify(Text::SHARE_FAILED),
            SystemReply::NoPicker => context.notify(Text::NO_PICKER),
            SystemReply::Typing(text) => context.typing.text = text,
            SystemReply::Typed(text) => {
                context.typing.is_accepted = Some(text.is_some());
                context.typing.text = text.unwrap_or_default();
            }
        }
    }

    /// If a picture is waiting to be shared, draws it in `frame`, has `capture` read it back, and asks the system to send it.
    pub fn take_a_picture(&mut self, frame: &mut Quads, capture: impl FnOnce(&Quads, UVec2) -> Picture) {
        let Some(share) = self.stack.find_mut::<Share>() else { return };
        let request = share.take_request((frame, self.atlas.as_ref().map(|(_, atlas)| atlas)), capture, &self.context);
        self.context.requests.extend(request);
    }

    /// Opens what has arrived, unless that would close a game or an editor. It then waits until they have been left.
    pub(super) fn open_the_arrival(&mut self) {
        let is_changing = self.loading.is_some() || matches!(self.curtain, Curtain::Closing { .. });
        let is_due = |(_, wait): &mut (Arrival, Wait)| match wait {
            _ if is_changing || self.stack.is_busy() => false,
            Wait::Not => true,
            Wait::ForAMenu => self.stack.find::<Play>().is_none(),
            Wait::ForTheTitle => self.stack.depth() == 1,
        };
        let Some((arrival, _)) = self.arrivals.pop_if(is_due) else { return };
        self.arrivals.iter_mut().for_each(|(_, wait)| *wait = Wait::ForTheTitle);
        let screen = match arrival {
            Arrival::Game(challenge) => boxed(Invitation::new(challenge, &self.context)),
            Arrival::Level(level) => boxed(LevelPage::on_arrival(level, &self.context)),
            Arrival::Backup(backup) => boxed(BackupPage::new(self.modes, Some(backup))),
        };
        self.context.notices.dismiss();
        self.apply(Change { keep: 1, open: Some(Route::Screen(screen)) });
    }

    /// There is no screen for something that cannot be shared, and the player is told why.
    pub(super) fn sharing_screen(&mut self, sharing: Sharing) -> Option<Box<dyn AnyScreen>> {
        let share = match sharing {
            Sharing::Friends => return Some(boxed(Friends(self.modes))),
            Sharing::Backup => return Some(boxed(BackupPage::new(self.modes, None))),
            Sharing::Game => Share::of_a_game(self.modes, &self.stack.find::<Play>()?.1.game, &mut self.context),
            Sharing::Level(mode, text) => LevelFile::of_mode(self.mode(mode), &text)
                .map_err(ArrivalError::Level)
                .and_then(|level| Share::of_a_level(&level, &mut self.context)),
        };
        share.map(boxed).map_err(|error| self.context.notify(error.words())).ok()
    }

    fn receive(&mut self, text: &str) {
        match Arrival::read(self.modes, text) {
            Ok(arrival) => {
                // A level must not be lost with the app while it waits. Its page tries again, and reports any failure.
                if let Arrival::Level(level) = &arrival {
                    level.keep(self.context.store.folder()).ok();
                }
                if self.stack.is_busy() {
                    self.context.notify(Text::RECEIVED_WAITS);
                }
                self.arrivals.push((arrival, if self.stack.is_busy() { Wait::ForAMenu } else { Wait::Not }));
            }
            Err(error) => self.context.notify(error.words()),
        }
    }
}
