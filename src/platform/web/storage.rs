//! Stores the game's files in the browser's local storage, with each file's path as its key.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::page::ask;
use crate::engine::storage::Disk;

pub struct LocalStorage;

impl Disk for LocalStorage {
    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<String> {
        let text = ask(&["read", &path.to_string_lossy()]).ok_or(ErrorKind::NotFound)?;
        if text.len() as u64 > most_megabytes << 20 { Err(ErrorKind::FileTooLarge.into()) } else { Ok(text) }
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        ask(&["write", &path.to_string_lossy(), text]).map(drop).ok_or(ErrorKind::StorageFull.into())
    }

    fn exists(&self, path: &Path) -> bool {
        ask(&["read", &path.to_string_lossy()]).is_some()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &self.read(from, u32::MAX.into())?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        ask(&["remove", &path.to_string_lossy()]).map(drop).ok_or(ErrorKind::PermissionDenied.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let keys = ask(&["list"]).unwrap_or_default();
        keys.lines().map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
    }
}
