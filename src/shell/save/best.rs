//! The replay of the best game of some kind, such as a board's highest score. Each kind has one file for full speed and
//! one for lowered speeds, so that a slowed game never replaces a full-speed one.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::DataFolder;
use super::old_formats::belongs_in_the_slowed_file;
use super::replay::{Replay, ReplayError};
use super::settings::GameSpeed;
use crate::engine::rules::Tally;

pub struct Best {
    /// The file is `STEM.KIND.json`, or `STEM.slowed.KIND.json`.
    pub stem: String,
    pub kind: &'static str,
    /// Ranks the games of this kind. Higher is better.
    pub merit: fn(&Tally) -> i64,
}

impl Best {
    pub fn score(mode: &str, rule_set: &str) -> Self {
        Self { stem: format!("{mode}-{rule_set}"), kind: "best", merit: |tally| tally.score.into() }
    }

    /// Tells it from its mode's other kinds.
    pub fn name(&self) -> String {
        format!("{}.{}", self.stem, self.kind)
    }

    pub fn merit_of(&self, replay: &Replay) -> i64 {
        (self.merit)(&replay.result.tally)
    }

    fn file(&self, folder: &Path, is_slowed: bool) -> PathBuf {
        folder.join(format!("{}{}.{}.json", self.stem, if is_slowed { ".slowed" } else { "" }, self.kind))
    }
}

impl DataFolder {
    /// The full-speed replay and the slowed one, leaving out any that has no file.
    pub fn best(&self, best: &Best) -> impl Iterator<Item = Result<Replay, ReplayError>> {
        let paths = self.path.iter().flat_map(move |folder| [false, true].map(|slowed| best.file(folder, slowed)));
        paths.filter(|path| self.disk.exists(path)).map(|path| Replay::read(self.disk, &path))
    }

    /// Stores a game unless the disk holds a better one. A file that cannot be played is set aside first.
    pub fn save_if_better(&self, best: &Best, game: &Replay, can_play: fn(&Replay) -> bool) -> io::Result<()> {
        let is_slowed = game.speed != GameSpeed::FULL;
        let path = best.file(self.writable()?, is_slowed);
        let stored = match self.disk.read(&path, Replay::MOST_MEGABYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return self.write_replay(&path, game),
            Err(error) if error.kind() != io::ErrorKind::FileTooLarge => return Err(error),
            text => text.ok().and_then(|text| Replay::parse(&text).ok()).filter(can_play),
        };
        match stored {
            None => self.disk.set_aside(&path)?,
            Some(stored) if belongs_in_the_slowed_file(&stored, is_slowed) => {
                self.save_if_better(best, &stored, can_play)?
            }
            // A run that was stored as it went to the background is replaced by its own ending.
            Some(stored)
                if best.merit_of(&stored) == best.merit_of(game) && stored.id.is_some() && stored.id == game.id => {}
            Some(stored) if best.merit_of(&stored) >= best.merit_of(game) => return Ok(()),
            Some(_) => {}
        }
        self.write_replay(&path, game)
    }
}
