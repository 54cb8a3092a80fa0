//! For tests that save far too often to wait for a real disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Disk;

#[derive(Default)]
pub struct MemoryDisk(RefCell<BTreeMap<PathBuf, String>>);

impl MemoryDisk {
    pub fn leaked() -> &'static Self {
        Box::leak(Box::default())
    }

    pub fn wipe(&self) {
        self.0.take();
    }
}

impl Disk for MemoryDisk {
    fn read(&self, path: &Path, _: u64) -> io::Result<String> {
        self.0.borrow().get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(path.into(), text.into());
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.borrow().contains_key(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &self.read(from, 0)?).and(self.remove(from))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.borrow().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }
}
