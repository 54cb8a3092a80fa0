//! The replay of a board's best run, and a level's ghost. Each has one file for full speed and one for lowered speeds,
//! so that a slowed run never replaces a full-speed one.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::DataFolder;
use super::replay::Replay;
use super::settings::GameSpeed;
use crate::engine::rules::Finish;

#[derive(Clone, Copy)]
pub enum Best {
    /// The highest score of a mode's rule set.
    Score(&'static str, &'static str),
    /// The quickest run of a mode's built-in level.
    Ghost(&'static str, u32),
}

impl Best {
    fn file(self, folder: &Path, is_slowed: bool) -> PathBuf {
        let slowed = if is_slowed { ".slowed" } else { "" };
        folder.join(match self {
            Self::Score(mode, rules) => format!("{mode}-{rules}{slowed}.best.json"),
            Self::Ghost(mode, level) => format!("{mode}-{level}{slowed}.ghost.json"),
        })
    }

    /// Higher is better.
    pub fn merit(self, replay: &Replay) -> i64 {
        let tally = &replay.result.tally;
        match self {
            Self::Score(..) => tally.score.into(),
            Self::Ghost(..) => tally.counts.get(Finish::MILLISECONDS).map_or(i64::MIN, |&time| -i64::from(time)),
        }
    }
}

impl DataFolder {
    /// What each of its files holds, if that file exists.
    pub fn best(&self, best: Best) -> impl Iterator<Item = Result<Replay, String>> {
        let paths = self.folder.iter().flat_map(move |folder| [false, true].map(|slowed| best.file(folder, slowed)));
        paths.filter(|path| self.disk.exists(path)).map(|path| Replay::read(self.disk, &path))
    }

    /// Stores a game unless the disk holds a better one. A file that cannot be played is set aside first.
    pub fn keep_if_better(&self, best: Best, game: &Replay, can_play: fn(&Replay) -> bool) -> io::Result<()> {
        let is_slowed = game.speed != GameSpeed::FULL;
        let path = best.file(self.writable()?, is_slowed);
        let stored = match self.disk.read(&path, Replay::MOST_MEGABYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return self.write_replay(&path, game),
            Err(error) if error.kind() != io::ErrorKind::FileTooLarge => return Err(error),
            text => text.ok().and_then(|text| Replay::parse(&text).ok()).filter(can_play),
        };
        match stored {
            None => self.disk.set_aside(&path)?,
            // An older release kept slowed runs in the same file as the others.
            Some(stored) if !is_slowed && !stored.speed.is_full() => self.keep_if_better(best, &stored, can_play)?,
            // A run that was stored as it went to the background gives way to its own ending.
            Some(stored) if best.merit(&stored) == best.merit(game) && stored.id.is_some() && stored.id == game.id => {}
            Some(stored) if best.merit(&stored) >= best.merit(game) => return Ok(()),
            Some(_) => {}
        }
        self.write_replay(&path, game)
    }
}
