//! The files beside the profile: the player's own levels, and recordings of games.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::{Disk, FileSystem};
use super::replay::Replay;
use super::versioned::parse_versioned;

pub const LEVEL_MEGABYTES: u64 = 1;
const LEVELS: &str = "levels";

pub struct Shelf {
    pub(super) disk: &'static dyn Disk,
    pub(super) folder: Option<PathBuf>,
    pub(super) is_writable: bool,
}

/// A replay that the game keeps. Each names its mode first.
#[derive(Clone, Copy)]
pub enum Recording<'a> {
    /// The game in progress, so far.
    Waiting(&'a str),
    /// The quickest run of a built-in level.
    Ghost(&'a str, u32),
    /// The best run of a rule set's board.
    Best(&'a str, &'a str),
}

impl Shelf {
    /// It holds nothing, and takes nothing.
    pub(super) const BARE: Self = Self { disk: &FileSystem, folder: None, is_writable: false };

    /// The one last changed comes first.
    pub fn levels(&self) -> Vec<PathBuf> {
        let files = self.folder.iter().flat_map(|folder| self.disk.list(&folder.join(LEVELS)));
        files.filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case("json"))).collect()
    }

    pub fn read_level(&self, path: &Path) -> io::Result<String> {
        self.disk.read(path, LEVEL_MEGABYTES)
    }

    /// Replaces one of `levels()`, or else takes a new file. That is numbered, so a level's name is never a path.
    pub fn keep_level(&self, path: Option<&Path>, text: &str) -> io::Result<PathBuf> {
        let folder = self.writable()?.join(LEVELS);
        if text.len() as u64 > LEVEL_MEGABYTES << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut numbered = (1..u32::MAX).map(|number| folder.join(format!("level-{number}.json")));
        let path = path
            .map(Into::into)
            .or_else(|| numbered.find(|path| !self.disk.exists(path)))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        self.disk.replace(&path, text).map(|()| path)
    }

    pub fn delete_level(&self, path: &Path) -> io::Result<()> {
        self.writable().and_then(|_| self.disk.remove(path))
    }

    /// Whether a game that is left can be taken up again.
    pub fn keeps_games(&self) -> bool {
        self.writable().is_ok()
    }

    pub fn has(&self, recording: Recording) -> bool {
        self.existing(recording).is_some()
    }

    /// There is none if it has no file.
    pub fn replay(&self, recording: Recording) -> Option<Result<Replay, String>> {
        self.existing(recording).map(|path| Replay::read(self.disk, &path))
    }

    /// Replaces a recording, or with `None` removes it. One that cannot be read is set aside first.
    pub fn keep(&self, recording: Recording, game: Option<&Replay>) -> io::Result<()> {
        let Ok(folder) = self.writable() else { return Ok(()) };
        if let Some(path) = self.existing(recording) {
            let text = self.disk.read(&path, Replay::MOST_MEGABYTES);
            if !text.is_ok_and(|text| parse_versioned::<Replay>(&text, Replay::VERSION).is_ok()) {
                self.disk.set_aside(&path)?;
            } else if game.is_none() {
                self.disk.remove(&path)?;
            }
        }
        let Some(game) = game else { return Ok(()) };
        self.disk.replace(&folder.join(recording.file()), &serde_json::to_string(game)?)
    }

    pub fn set_aside(&self, recording: Recording) -> io::Result<()> {
        self.writable()?;
        self.existing(recording).map_or(Ok(()), |path| self.disk.set_aside(&path))
    }

    fn existing(&self, recording: Recording) -> Option<PathBuf> {
        self.folder.as_deref().map(|folder| folder.join(recording.file())).filter(|path| self.disk.exists(path))
    }

    fn writable(&self) -> io::Result<&Path> {
        self.folder.as_deref().filter(|_| self.is_writable).ok_or(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}

impl Recording<'_> {
    fn file(self) -> String {
        match self {
            Self::Waiting(mode) => format!("{mode}.resume.json"),
            Self::Ghost(mode, level) => format!("{mode}-{level}.ghost.json"),
            Self::Best(mode, rules) => format!("{mode}-{rules}.best.json"),
        }
    }
}
