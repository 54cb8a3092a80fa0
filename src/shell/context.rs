//! What every screen can see and use: the time, the screen, the profile and the ways of telling the player something.

use std::cell::LazyCell;
use std::fmt::Display;

use rand::RngExt;

use super::frame_log::FrameLog;
use super::goals::Goals;
use super::mode_info::{Board, ModeInfo};
use super::notice::Notices;
use super::save::{Best, GameId, Profile, Replay, Settings, Store};
use super::system::{SystemRequest, Typing};
use crate::engine::audio::{Cue, SoundRoute};
use crate::engine::calendar::Day;
use crate::engine::controls::Controls;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::{self, Shapes, Viewport};
use crate::engine::input::Haptic;
use crate::engine::input::gamepad::Gamepad;
use crate::engine::input::held_keys::HeldKeys;
use crate::engine::input::pointers::Fingers;
use crate::engine::sim::{Seed, Stream};
use crate::world::outfit::Outfit;

pub struct Context {
    /// Seconds on the platform's steady clock.
    pub now: f64,
    /// The player's own day.
    pub today: fn() -> Day,
    pub viewport: Viewport,
    pub language: &'static Language,
    pub system_language: &'static Language,
    pub modes: Vec<&'static ModeInfo>,
    pub goals: Goals,
    pub store: Store,
    /// This window's settings. They are ahead of the profile's while a slider is held.
    pub settings: Settings,
    /// Whether the touches come from a file, which is written for the default settings.
    pub is_scripted: bool,
    pub device: String,
    pub frames: FrameLog,
    pub has_haptics: bool,
    pub sound_route: SoundRoute,
    pub is_suspended: bool,
    /// When the player last touched the screen or a key.
    pub touched_at: f64,
    pub fingers: Fingers,
    pub keys: HeldKeys,
    pub gamepad: Gamepad,
    pub controls: Controls,
    /// Whether the focus mark and the games' cursors show. An arrow or a pad shows them, and a touch or a click hides them.
    pub shows_focus: bool,
    /// The focused button of a screen that has just replaced itself. The next screen may have one in the same place.
    pub replaced_focus: Option<Rect>,
    pub notices: Notices,
    pub cues: Vec<Cue>,
    /// The strongest vibration that the platform has not taken yet.
    pub haptic: Option<Haptic>,
    /// What the platform has yet to pass on to the system.
    pub requests: Vec<SystemRequest>,
    pub typing: Typing,
    pub seeds: Stream,
    pub game_ids: Stream,
}

impl Context {
    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    /// The settings that apply to input. A script always gets the defaults.
    pub fn input_settings(&self) -> Settings {
        if self.is_scripted { Settings::default() } else { self.settings }
    }

    /// From now on the touches come from a file.
    pub fn expect_a_script(&mut self) {
        self.is_scripted = true;
        self.set_display(self.viewport.display);
    }

    pub fn set_display(&mut self, display: viewport::Display) {
        self.set_viewport(display, self.viewport.shapes);
    }

    pub fn set_viewport(&mut self, display: viewport::Display, shapes: Shapes) {
        self.viewport = Viewport::new(display, shapes);
        self.viewport.is_left_handed = self.input_settings().left_handed;
    }

    /// The player's own choice of language, if there is one, comes before the system's.
    pub fn set_system_language(&mut self, language: &'static Language) {
        self.system_language = language;
        self.language = self.settings.language.and_then(|code| Language::find(&code)).unwrap_or(language);
    }

    pub fn outfit(&self) -> Outfit {
        Outfit::new(self.settings.outfit)
    }

    /// A restored backup may have brought settings with it.
    pub fn take_the_stored_settings(&mut self) {
        self.settings = self.profile().settings.with_the_usual_delay_of(self.settings);
        self.set_display(self.viewport.display);
        self.set_system_language(self.system_language);
    }

    /// Stores only this change, so that settings which another window has changed are kept.
    pub fn change_setting(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.set_display(self.viewport.display);
        let usual_delay = self.settings.usual_delay;
        self.store.update(move |profile| {
            profile.settings.usual_delay = usual_delay;
            change(&mut profile.settings);
        });
    }

    /// Seconds by which the screen is taken to lag. It is negative for a player who taps ahead of the beat.
    pub fn screen_delay(&self) -> f64 {
        f64::from(self.input_settings().delay()) / 1000.0
    }

    /// Seconds from sending a sound to hearing it: what the device reports, and what the player has measured on top.
    pub fn sound_delay(&self) -> f64 {
        self.sound_route.delay + f64::from(self.input_settings().sound_delay(self.sound_route.is_wireless)) / 1000.0
    }

    /// Whether the settings could allow any better for taps that are this many milliseconds late.
    pub fn can_correct_the_timing(&self, error: i16) -> bool {
        self.settings.corrected(error, self.sound_route.is_wireless).is_some()
    }

    pub fn correct_the_timing(&mut self, error: i16) {
        let is_wireless = self.sound_route.is_wireless;
        if let Some(corrected) = self.settings.corrected(error, is_wireless) {
            self.change_setting(move |settings| {
                settings.set_delay(corrected.delay().into());
                settings.set_sound_delay(is_wireless, corrected.sound_delay(is_wireless).into());
            });
            self.notify(Text::NOTICE_TIMING_SET);
        }
    }

    pub fn notify(&mut self, text: Text) {
        self.notices.say(self.language.get(text).into());
    }

    /// `value` takes the place of the text's `{}`.
    pub fn notify_of(&mut self, text: Text, value: impl Display) {
        self.notices.say(self.language.fill(text, value).to_string());
    }

    /// Stores and shows the goals and missions that have just been met, and the ranks and prizes that they bring.
    pub fn announce_goals(&mut self) {
        if self.goals.has_news(self.profile()) {
            let goals = self.goals.clone();
            for award in self.store.update(move |profile| goals.award(profile)) {
                self.notices.announce(award, self.language);
            }
        }
    }

    /// Stores a replay at the next save that finds its score stored, unless the disk holds a better one by then.
    pub fn save_if_better(&mut self, best: Best, board: Board, write: impl FnOnce() -> Replay + Send + 'static) {
        let replay = LazyCell::new(write);
        self.store.write_later(move |folder| folder.save_if_better(&best, &replay, board.mode.rules.can_play));
    }

    pub fn random_seed(&mut self) -> Seed {
        Seed(self.seeds.random())
    }

    pub fn random_game_id(&mut self) -> GameId {
        GameId(self.game_ids.random())
    }
}
