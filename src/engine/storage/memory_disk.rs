//! For tests that save far too often to wait for a real disk, or that need one to fail or to be slow.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::Disk;

#[derive(Default)]
pub struct MemoryDisk {
    state: Mutex<State>,
    writing: Mutex<()>,
}

#[derive(Default)]
struct State {
    files: BTreeMap<PathBuf, String>,
    /// How many more writes succeed before the disk is full.
    writes_left: Option<u32>,
    /// Removing fails too once the writes have run out, so the disk stands still as it would if the process died.
    freezes: bool,
    /// Files whose names end in this can be neither written nor removed.
    refused: Option<&'static str>,
}

impl MemoryDisk {
    pub fn leaked() -> &'static Self {
        Box::leak(Box::default())
    }

    pub fn wipe(&self) {
        self.state().files.clear();
    }

    pub fn fill_after(&self, writes: u32) {
        self.state().writes_left = Some(writes);
    }

    pub fn freeze_after(&self, changes: u32) {
        self.fill_after(changes);
        self.state().freezes = true;
    }

    pub fn refuse(&self, ending: &'static str) {
        self.state().refused = Some(ending);
    }

    /// Every write waits until the result is dropped.
    pub fn stall(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap()
    }

    pub fn recover(&self) {
        let mut state = self.state();
        (state.refused, state.writes_left, state.freezes) = Default::default();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl State {
    fn check(&self, path: &Path) -> io::Result<()> {
        let is_refused = self.refused.is_some_and(|ending| path.to_string_lossy().ends_with(ending));
        if is_refused { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn spend(&mut self) -> io::Result<()> {
        self.writes_left =
            self.writes_left.map(|left| left.checked_sub(1).ok_or(ErrorKind::StorageFull)).transpose()?;
        Ok(())
    }

    fn take(&mut self, path: &Path) -> io::Result<String> {
        self.check(path)?;
        if self.freezes {
            self.spend()?;
        }
        self.files.remove(path).ok_or(ErrorKind::NotFound.into())
    }
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path, _: u64) -> io::Result<String> {
        self.state().files.get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        let (_turn, mut state) = (self.stall(), self.state());
        state.check(path)?;
        state.spend()?;
        state.files.insert(path.into(), text.into());
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.state().files.contains_key(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.take(from).map(|text| _ = state.files.insert(to.into(), text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.state().take(path).map(drop)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.state().files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }
}
