//! Turns options into the app and the game that they describe.

use std::env::consts;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::arguments::{BotName, RunOptions, SystemOptions, rule_set_names};
use super::exit::cannot_write;
use super::level;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Tick};
use crate::engine::storage::{Disk, FileSystem};
use crate::modes::MODES;
use crate::platform::desktop;
use crate::shell::any_mode::AnyMode;
use crate::shell::app::{App, Host};
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::mode_info::Board;
use crate::shell::save::Location;
use crate::shell::script::Script;

const DEFAULT_SECONDS: f64 = 3600.0;
const DEFAULT_DENSITY: f32 = 2.0;
const TAPS_MEGABYTES: u64 = 8;

impl SystemOptions {
    /// Builds the app. `language` is the system's language.
    pub fn app(&self, storage: Location, entropy: Seed, language: &'static Language) -> Result<App> {
        let [left, top, right, bottom] = self.insets;
        let size = self.size.as_vec2();
        ensure!(
            left.max(right) <= size.x / 3.0 && top.max(bottom) <= size.y / 3.0,
            "each of --insets must be at most a third of the screen, which is {}x{}",
            size.x,
            size.y
        );
        let display =
            Display { size: self.size, density: self.density.unwrap_or(DEFAULT_DENSITY), insets: self.insets };
        let mut app = App::new(Host {
            modes: MODES,
            display,
            language,
            storage,
            today: desktop::today,
            entropy,
            has_haptics: false,
            device: format!("{}, {}", consts::OS, consts::ARCH),
        });
        self.lang.into_iter().for_each(|language| app.context_mut().language = language);
        Ok(app)
    }

    pub fn data_folder(&self) -> Result<PathBuf> {
        self.data_dir.clone().or_else(desktop::data_folder).context("there is no home folder: give --data-dir")
    }

    pub fn window(&self, script: Script) -> desktop::Options {
        desktop::Options { density: self.density, mute: self.mute, egl: self.egl, script, closes_on_signal: true }
    }
}

impl RunOptions {
    /// Describes a game in a window, which a person plays unless the options say otherwise.
    pub fn launch(&self, mode: &'static AnyMode) -> Result<Launch> {
        let ordinary = Launch::new(self.board(mode)?);
        let ordinary = match &self.level {
            Some(level) => level::choose(mode, ordinary, level)?,
            None => ordinary,
        };
        // A path that cannot be written is reported before the game starts, so that the player does not lose a replay.
        if let Some(path) = &self.record {
            check_writable(path).with_context(|| cannot_write(path))?;
        }
        Ok(Launch {
            seed: self.seed.map_or(SeedChoice::Random, |seed| SeedChoice::Chosen(Seed(seed))),
            player: self.bot.map_or(Player::Person, |bot| Player::Bot(bot.into())),
            limit: Some(Tick::nearest(self.seconds())),
            record: self.record.is_some(),
            ..ordinary
        })
    }

    /// Describes a game with no window, which plays the same every time.
    pub fn repeatable_launch(&self, mode: &'static AnyMode) -> Result<Launch> {
        let mut launch = self.launch(mode)?;
        if self.seed.is_none() {
            launch.seed = SeedChoice::Default(Seed(1));
        }
        if self.bot.is_none() && self.taps.is_none() {
            launch.player = Player::Bot(Skill::Idle);
        }
        Ok(launch)
    }

    pub fn board(&self, mode: &'static AnyMode) -> Result<Board> {
        let (mode, Some(name)) = (mode.info, &self.rules) else { return Ok(mode.info.default_board()) };
        mode.board(name)
            .map(Board::in_play)
            .with_context(|| format!("{} has no rules {name:?}; its rules are: {}", mode.name(), rule_set_names(mode)))
    }

    pub fn seconds(&self) -> f64 {
        self.seconds.unwrap_or(DEFAULT_SECONDS)
    }

    pub fn script(&self) -> Result<Script> {
        let Some(path) = &self.taps else { return Ok(Script::default()) };
        let read = || anyhow::Ok(Script::parse(&FileSystem.read(path, TAPS_MEGABYTES)?, self.touch_delay / 1000.0)?);
        read().with_context(|| format!("cannot read the taps in {}", path.display()))
    }
}

impl From<BotName> for Skill {
    fn from(name: BotName) -> Self {
        match name {
            BotName::Perfect => Self::Perfect,
            BotName::Human => Self::Human,
            BotName::Novice => Self::Novice,
            BotName::Masher => Self::Masher,
            BotName::Idle => Self::Idle,
        }
    }
}

/// Writes the replay of the game that the command started, if `path` is given and the game has ended.
pub fn write_replay(app: &mut App, path: Option<&Path>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let Some(game) = app.first_game().filter(|game| game.session.result().is_some()) else { return Ok(()) };
    fs::write(path, serde_json::to_string(&game.replay())? + "\n").with_context(|| cannot_write(path))
}

/// Checks that the path can be written, without changing or leaving a file there.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) => File::options().append(true).open(path).map(drop),
    }
}
