//! For tests that save far too often to wait for a real disk, or that need one to fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Disk;

#[derive(Default)]
pub struct MemoryDisk {
    files: RefCell<BTreeMap<PathBuf, String>>,
    /// How many more writes succeed before the disk is full.
    writes_left: Cell<Option<u32>>,
    /// Removing fails too once the writes have run out, so the disk stands still as it would if the process died.
    freezes: Cell<bool>,
    /// Files whose names end in this can be neither written nor removed.
    refused: Cell<Option<&'static str>>,
}

impl MemoryDisk {
    pub fn leaked() -> &'static Self {
        Box::leak(Box::default())
    }

    pub fn wipe(&self) {
        self.files.take();
    }

    pub fn fill_after(&self, writes: u32) {
        self.writes_left.set(Some(writes));
    }

    pub fn freeze_after(&self, changes: u32) {
        self.fill_after(changes);
        self.freezes.set(true);
    }

    pub fn refuse(&self, ending: &'static str) {
        self.refused.set(Some(ending));
    }

    pub fn recover(&self) {
        self.refused.take();
        self.writes_left.take();
        self.freezes.take();
    }

    fn check(&self, path: &Path) -> io::Result<()> {
        let is_refused = self.refused.get().is_some_and(|ending| path.to_string_lossy().ends_with(ending));
        if is_refused { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn spend(&self) -> io::Result<()> {
        let left = self.writes_left.get().map(|left| left.checked_sub(1).ok_or(ErrorKind::StorageFull));
        self.writes_left.set(left.transpose()?);
        Ok(())
    }

    fn take(&self, path: &Path) -> io::Result<String> {
        self.check(path)?;
        if self.freezes.get() {
            self.spend()?;
        }
        self.files.borrow_mut().remove(path).ok_or(ErrorKind::NotFound.into())
    }
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path, _: u64) -> io::Result<String> {
        self.files.borrow().get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        self.check(path)?;
        self.spend()?;
        self.files.borrow_mut().insert(path.into(), text.into());
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.borrow().contains_key(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.take(from).map(|text| _ = self.files.borrow_mut().insert(to.into(), text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files.borrow().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }
}
