//! A replay that this version can play.

use std::path::Path;
use std::rc::Rc;

use glam::uvec2;

use super::game::{App, Host};
use super::headless::Headless;
use super::launch::{Launch, Player};
use super::registry::{Board, Mode};
use super::save::{GameResult, Replay, Store};
use super::script::Script;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::sim::{Seed, Tick};
use crate::engine::storage::FileSystem;

/// Commands carry their own ticks and places, so any screen at any rate gives the same game.
const ANY_DISPLAY: Display = Display { size: uvec2(1280, 720), density: 2.0, insets: [0.0; 4] };
const ANY_FRAME_RATE: u32 = 30;

pub struct Playback {
    pub replay: Rc<Replay>,
    pub board: Board,
}

impl Playback {
    pub fn read(path: &Path) -> Result<Self, String> {
        Self::new(Replay::read(&FileSystem, path)?)
    }

    pub fn new(replay: Replay) -> Result<Self, String> {
        let mode = Mode::named(&replay.mode).ok_or_else(|| format!("there is no mode {:?}", replay.mode))?;
        if replay.rules_version > mode.rules_version {
            return Err(format!("newer rules (version {}) recorded it", replay.rules_version));
        }
        let board =
            mode.board(&replay.rules).ok_or_else(|| format!("{} has no rules {:?}", mode.name, replay.rules))?;
        Ok(Self { replay: replay.into(), board })
    }

    pub fn launch(&self) -> Launch {
        Launch {
            seed: Some(self.replay.seed),
            player: Player::Replay(self.replay.clone()),
            limit: Some(Tick::nearest(self.replay.result.t)),
            ..Launch::new(self.board)
        }
    }

    /// The hash that a replay plays out to, or zero if it cannot be played.
    #[cfg(not(desktop))]
    pub fn hash_of(replay: Replay) -> u64 {
        let verdict = Self::new(replay).and_then(|playback| playback.play_out());
        verdict.ok().and_then(|verdict| u64::from_str_radix(&verdict.hash, 16).ok()).unwrap_or(0)
    }

    /// Plays it to its end with no window.
    pub fn play_out(&self) -> Result<GameResult, String> {
        let mut app = App::new(Host {
            display: ANY_DISPLAY,
            language: Language::english(),
            store: Store::in_memory(),
            today: String::new,
            entropy: Seed(0),
            has_haptics: false,
        });
        app.start(self.launch())?;
        Ok(Headless::new(app, Script::default(), ANY_FRAME_RATE).play_out())
    }
}
