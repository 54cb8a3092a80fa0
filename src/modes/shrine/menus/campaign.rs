//! What the map and the screens behind it share, for as long as the map is open.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::listing::Listing;
use super::standing::Standing;
use crate::engine::graphics::art::{Sheet, SheetList};
use crate::engine::rules::Rules;
use crate::modes::shrine::level_files::FOLDER;
use crate::modes::shrine::rules::{Level, ShrineDefence, Tuning};
use crate::modes::shrine::setup::Defence;
use crate::modes::shrine::view::{PORTRAIT_SHEET, SKY_SHEET};
use crate::shell::context::Context;
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::save::Profile;
use crate::shell::waiting::WaitingGame;

pub const SHEETS: SheetList = &[
    (Sheet::PILGRIMAGE, 0.9),
    (SKY_SHEET, 0.4),
    (Sheet::GROUNDS, 1.1),
    (Sheet::TOWERS, 1.0),
    (PORTRAIT_SHEET, 1.8),
    (Sheet::TOOLS, 1.0),
    (Sheet::LANDMARKS, 0.9),
];

pub struct Campaign {
    pub board: Board,
    pub tuning: Arc<Tuning>,
    pub built_in: Vec<Listing>,
    /// The undo history of each level that has been edited, so that Undo still works when the level is opened again.
    pub histories: RefCell<BTreeMap<PathBuf, Vec<Level>>>,
    /// The file that the editor has just closed, until the list of levels has turned to its page.
    pub last_edited: RefCell<Option<PathBuf>>,
}

impl Campaign {
    pub fn open(mode: &'static ModeInfo) -> Rc<Self> {
        let tuning = serde_json::from_str(ShrineDefence::TUNING).expect("tests read the built-in tuning");
        let (histories, last_edited) = Default::default();
        Rc::new(Self {
            board: mode.default_board(),
            tuning: Arc::new(tuning),
            built_in: Listing::built_in().collect(),
            histories,
            last_edited,
        })
    }

    pub fn standing<'a>(&'a self, profile: &'a Profile) -> Standing<'a> {
        Standing { tuning: &self.tuning, progress: profile.progress() }
    }

    /// The games that are waiting, with the latest first. A game whose level's file has gone is left out.
    pub fn waiting(&self, context: &mut Context) -> Vec<WaitingGame<Defence>> {
        let (mut games, files) =
            (WaitingGame::<Defence>::list(self.board.mode, context), context.store.folder().levels(FOLDER));
        let exists = |name: &String| files.iter().any(|path| path.file_name().is_some_and(|it| it == name.as_str()));
        games.retain(|game| game.setup.battle.file.as_ref().is_none_or(exists));
        games
    }
}
