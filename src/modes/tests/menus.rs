//! Finds the way about the menus, and into the stored profile.

use std::path::Path;

use glam::Vec2;
use serde_json::Value;

use super::{PHONE, Person};
use crate::engine::graphics::art::Part;
use crate::engine::storage::FileSystem;
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::button::Look;
use crate::shell::launch::Launch;
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::save::{Location, Profile, Store};
use crate::shell::screens::dial::Dial;
use crate::shell::screens::play::Play;
use crate::shell::screens::settings;
use crate::shell::screens::settings::SettingsMenu;
use crate::shell::screens::timing::{self, Timing};

pub fn on_disk(folder: &Path) -> Location {
    Location::On(&FileSystem, folder.into())
}

pub fn stored_profile(folder: &Path) -> Profile {
    Store::open(Location::ReadOnly(folder.into()), MODES.iter().map(|mode| mode.progress).collect()).profile().clone()
}

impl Person {
    pub fn open_menu(&mut self, mode: &'static ModeInfo) {
        self.app().open([(AnyMode::find(MODES, mode.name()).unwrap().menu)(mode.default_board())]);
    }

    pub fn open_scores(&mut self, board: Board) {
        self.app().open([(AnyMode::find(MODES, board.mode.name()).unwrap().scores)(board, None)]);
    }

    pub fn sees_the_rule_sets_of(&self, mode: &ModeInfo) -> bool {
        self.screen() == "RuleChoice" && self.sees(self.context().language.get(mode.title))
    }

    /// The scores screen has a button that names the mode, and one that names the rule set if there are several.
    pub fn sees_the_scores_of(&self, board: Board) -> bool {
        let names =
            |title| self.buttons().iter().any(|(_, look)| matches!(*look, Look::Chooser { label } if label == title));
        names(board.mode.title) && (board.next(self.profile()) == board || names(board.rule_set().title))
    }

    /// Whether a game has the screen, and is past its count-in.
    pub fn is_in_play(&self) -> bool {
        self.headless.app.top().screen().downcast_ref::<Play>().is_some_and(|play| !play.is_counting_in())
    }

    /// Taps a slider of the top screen at this share of its width.
    pub fn set_dial(&mut self, dial: Dial, across: f32) {
        self.tap(match dial {
            Dial::ScreenDelay | Dial::SoundDelay { .. } => self.point_on::<Timing>(timing::Action::Slide, across, 0.7),
            _ => self.point_on::<SettingsMenu>(settings::Action::Slide(dial), across, 0.7),
        });
    }

    pub fn in_the_settings(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, on_disk(folder));
        person.press_icon(Part::ICON_SETTINGS);
        person
    }

    /// The first command that one tap gives a new game, at these shares of the screen.
    pub fn tries(&mut self, board: Board, place: Vec2) -> Value {
        self.app().start(Launch::new(board)).unwrap();
        self.wait(3.0);
        self.tap(place * PHONE.size.as_vec2());
        self.wait(0.1);
        self.recorded().swap_remove(0)
    }
}
