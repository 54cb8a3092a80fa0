//! Where stored text lives. A browser has no files, so its platform brings a disk of its own.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub trait Disk: Sync {
    /// A file of more than `most_megabytes` is refused before it is parsed.
    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<String>;
    /// Whatever happens, `path` ends up holding all of its old text or all of the new. It makes any missing folder.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()>;
    fn exists(&self, path: &Path) -> bool;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// The files in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Keeps other windows from changing the folder until the result is dropped.
    fn lock(&self, _folder: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }

    /// Moves a file that cannot be read out of the way, and keeps it.
    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let mut names = (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
        self.rename(path, &names.find(|name| !self.exists(name)).ok_or(io::ErrorKind::AlreadyExists)?)
    }
}

pub struct FileSystem;

impl Disk for FileSystem {
    fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<String> {
        let (mut bytes, limit) = (Vec::new(), most_megabytes << 20);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {most_megabytes} MB")));
        }
        Ok(decode(&bytes).into_owned())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        let (folder, temporary) = (path.parent().ok_or(io::ErrorKind::InvalidInput)?, path.with_added_extension("tmp"));
        fs::create_dir_all(folder)?;
        File::create(&temporary).and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))?;
        fs::rename(&temporary, path)?;
        // The rename itself is only on disk once its folder is. Windows cannot open a folder, and needs no such step.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
    }

    /// A phone runs one copy of the game at most.
    #[cfg(desktop)]
    fn lock(&self, folder: &Path) -> io::Result<Option<File>> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join("lock"))?;
        // Some network drives have no locks, and saving without one is better than not saving.
        Ok(file.lock().is_ok().then_some(file))
    }
}

/// Reads text as any editor saves it.
#[cfg(desktop)]
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Only the game can reach its folder on a phone, and the other encodings would take a twentieth of the APK.
#[cfg(not(desktop))]
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
