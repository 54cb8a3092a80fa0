//! Turns options into the app and the game that they describe.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::arguments::{BotName, RunOptions, SystemOptions, listed};
use super::level;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Tick};
use crate::engine::storage::{Disk, FileSystem};
use crate::platform::desktop;
use crate::shell::save::Store;
use crate::shell::{App, Board, Host, Launch, Mode, Player, Script};

const DEFAULT_SECONDS: f64 = 3600.0;
const DEFAULT_DENSITY: f32 = 2.0;
const TAPS_MEGABYTES: u64 = 8;

impl SystemOptions {
    /// `language` is the system's.
    pub fn app(&self, store: Store, entropy: Seed, language: &'static Language) -> Result<App> {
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
        let mut app = App::new(Host { display, language, store, today: desktop::today, entropy, has_haptics: false });
        self.lang.into_iter().for_each(|language| app.speak(language));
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
    /// For a window, where a person plays unless the options say otherwise.
    pub fn launch(&self, mode: &'static Mode) -> Result<Launch> {
        let ordinary = Launch::new(self.board(mode)?);
        let ordinary = match &self.level {
            Some(level) => level::choose(ordinary, level)?,
            None => ordinary,
        };
        // Better to hear of a bad path now than after a good run.
        if let Some(path) = &self.record {
            check_writable(path).with_context(|| cannot_write(path))?;
        }
        Ok(Launch {
            seed: self.seed.map(Seed),
            player: self.bot.map_or(Player::Touches, |bot| Player::Bot(bot.into())),
            limit: Some(Tick::nearest(self.seconds())),
            record: self.record.is_some(),
            ..ordinary
        })
    }

    /// For a game with no window, which is the same every time.
    pub fn repeatable_launch(&self, mode: &'static Mode) -> Result<Launch> {
        let mut launch = self.launch(mode)?;
        launch.seed = launch.seed.or((!launch.board.is_daily()).then_some(Seed(1)));
        if self.bot.is_none() && self.taps.is_none() {
            launch.player = Player::Bot(Skill::Idle);
        }
        Ok(launch)
    }

    pub fn board(&self, mode: &'static Mode) -> Result<Board> {
        self.rules.as_deref().map_or(Ok(mode.default_board()), |rule_set| board(mode, rule_set))
    }

    pub fn seconds(&self) -> f64 {
        self.seconds.unwrap_or(DEFAULT_SECONDS)
    }

    pub fn script(&self) -> Result<Script> {
        let Some(path) = &self.taps else { return Ok(Script::default()) };
        let read = || {
            Script::parse(&FileSystem.read(path, TAPS_MEGABYTES)?, self.touch_delay / 1000.0)
                .map_err(anyhow::Error::msg)
        };
        read().with_context(|| format!("cannot read the taps in {}", path.display()))
    }
}

impl From<BotName> for Skill {
    fn from(name: BotName) -> Self {
        match name {
            BotName::Perfect => Self::Perfect,
            BotName::Human => Self::Human,
            BotName::Masher => Self::Masher,
            BotName::Idle => Self::Idle,
        }
    }
}

pub fn board(mode: &'static Mode, rule_set: &str) -> Result<Board> {
    let known = || listed(mode.boards().map(|board| board.card().rule_set));
    mode.board(rule_set).ok_or_else(|| anyhow!("{} has no rules {rule_set:?}; its rules are: {}", mode.name, known()))
}

/// Writes the replay of the app's game, if `path` is given and the game has ended.
pub fn write_replay(app: &mut App, path: Option<&Path>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let Some(replay) = app.replay() else { return Ok(()) };
    fs::write(path, serde_json::to_string(&replay)? + "\n").with_context(|| cannot_write(path))
}

/// Leaves the path as it found it.
fn check_writable(path: &Path) -> io::Result<()> {
    match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) => File::options().append(true).open(path).map(drop),
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
