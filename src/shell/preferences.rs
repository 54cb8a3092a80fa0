//! Changes to the settings, and what follows from them.

use arrayvec::ArrayString;

use super::dial::Dial;
use super::game::App;
use super::goals;
use super::save::Settings;
use super::view::Haptic;
use crate::engine::graphics::strings::{Language, Text};
use crate::world::outfit::Slot;

/// A setting that a tap changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
    Calm,
    Haptics,
    LeftHanded,
    NextLanguage,
    /// The piece with this index.
    Wear(Slot, u8),
}

impl App {
    /// The player's own choice, if there is one, comes before the system's.
    pub fn set_system_language(&mut self, language: &'static Language) {
        self.system_language = language;
        self.language = self.settings.language.and_then(|code| Language::find(&code)).unwrap_or(language);
    }

    /// Until the game is closed, or the player chooses another.
    pub fn speak(&mut self, language: &'static Language) {
        self.language = language;
    }

    /// A script's touches are made for full speed, no delay and the right hand, whatever the player has chosen.
    pub fn expect_a_script(&mut self) {
        self.is_scripted = true;
        self.fit_the_hand();
    }

    /// The settings as they bear on touches.
    pub fn handling(&self) -> Settings {
        if self.is_scripted { Settings::default() } else { self.settings }
    }

    pub fn fit_the_hand(&mut self) {
        self.viewport.is_left_handed = self.handling().left_handed;
    }

    pub fn prefer(&mut self, preference: Preference) {
        let Settings { calm, haptics, left_handed, .. } = self.settings;
        match preference {
            Preference::Calm => self.change_setting(move |settings| settings.calm = !calm),
            Preference::Haptics => {
                self.sample_haptic = Some(Haptic::Firm);
                self.change_setting(move |settings| settings.haptics = !haptics);
            }
            Preference::LeftHanded => self.change_setting(move |settings| settings.left_handed = !left_handed),
            Preference::NextLanguage => {
                self.language = self.language.next();
                let code = ArrayString::from(self.language.code).ok().filter(|code| code != self.system_language.code);
                self.change_setting(move |settings| settings.language = code);
            }
            Preference::Wear(slot, index) => {
                let needed = slot.pieces()[usize::from(index)].goals;
                self.notices.dismiss();
                if goals::count_met(self.store.profile()) < needed {
                    return self.notify(Text::OUTFIT_LOCKED, Some(needed.into()));
                }
                self.change_setting(move |settings| settings.outfit[slot as usize] = index);
            }
        }
    }

    pub fn store_dial(&mut self, dial: Dial) {
        let chosen = self.settings;
        self.change_setting(move |settings| dial.copy(&chosen, settings));
    }

    /// Stores only the one change, so that those which another window has made stand.
    fn change_setting(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.settings);
        self.fit_the_hand();
        self.store.update(move |profile| change(&mut profile.settings));
    }
}
