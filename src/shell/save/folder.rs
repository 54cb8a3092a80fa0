//! The files beside the profile. This module handles the player's own levels; `best` and `waiting` handle replays.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::replay::Replay;
use crate::engine::storage::Disk;

pub const LEVEL_MEGABYTES: u64 = 1;

#[derive(Clone)]
pub struct DataFolder {
    pub(super) disk: &'static dyn Disk,
    pub(super) path: Option<PathBuf>,
    pub(super) is_writable: bool,
}

impl DataFolder {
    /// Each mode keeps its levels in a `subfolder` of its own.
    pub fn levels(&self, subfolder: &str) -> Vec<PathBuf> {
        let files = self.path.iter().flat_map(|folder| self.disk.list(&folder.join(subfolder)));
        files.filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case("json"))).collect()
    }

    pub fn read_level(&self, path: &Path) -> io::Result<String> {
        self.disk.read(path, LEVEL_MEGABYTES)
    }

    /// Replaces one of `levels()`, or else makes a new file. New files are numbered, so a level's name is never a path.
    pub fn save_level(&self, subfolder: &str, path: Option<&Path>, text: &str) -> io::Result<PathBuf> {
        let (_lock, folder) = (self.lock()?, self.writable()?.join(subfolder));
        let path = path.map_or_else(|| self.unused(|number| folder.join(format!("level-{number}.json"))), Into::into);
        self.write(&path, text, LEVEL_MEGABYTES).map(|()| path)
    }

    pub fn delete_level(&self, path: &Path) -> io::Result<()> {
        self.writable().and_then(|_| self.disk.remove(path))
    }

    pub(super) fn write_replay(&self, path: &Path, replay: &Replay) -> io::Result<()> {
        self.write(path, &serde_json::to_string(replay)?, Replay::MOST_MEGABYTES)
    }

    /// A file that would be too large to read back does not replace one that can be read.
    pub(super) fn write(&self, path: &Path, text: &str, most_megabytes: u64) -> io::Result<()> {
        if text.len() as u64 > most_megabytes << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.disk.replace(path, text)
    }

    /// The first of the numbered paths, from 1, that has no file.
    pub(super) fn unused(&self, path: impl Fn(u64) -> PathBuf) -> PathBuf {
        (1..).map(path).find(|path| !self.disk.exists(path)).expect("no disk has that many files")
    }

    pub(super) fn lock(&self) -> io::Result<Option<File>> {
        self.disk.lock(self.writable()?)
    }

    pub(super) fn writable(&self) -> io::Result<&Path> {
        self.path.as_deref().filter(|_| self.is_writable).ok_or(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}
