//! Keeps the profile on disk. No failure here stops the game, and no file that might hold scores is ever destroyed.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::{Disk, FileSystem};
use super::profile::Profile;
use super::shelf::Shelf;
use super::versioned::{ParseError, parse_versioned};

/// Both hold the whole profile. They are written one after the other, so at most one can be caught half done.
pub(super) const COPIES: [&str; 2] = ["profile.json", "profile.backup.json"];
const MOST_MEGABYTES: u64 = 4;

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The profile was damaged, and the last good copy loaded.
    Restored,
    /// No copy was good.
    Lost,
    Newer,
    Unreadable,
    Unsaved,
}

pub struct Store {
    pub shelf: Shelf,
    profile: Profile,
    /// `None` when nothing may be written.
    folder: Option<PathBuf>,
    /// The last write failed, so this holds more than the disk does.
    unsaved: bool,
    trouble: Option<Trouble>,
}

/// What a folder holds.
struct Survey {
    profile: Option<Profile>,
    damaged: Vec<PathBuf>,
    trouble: Option<Trouble>,
}

impl Store {
    /// Starts empty and stores nothing.
    pub fn in_memory() -> Self {
        Self { shelf: Shelf::BARE, profile: Profile::default(), folder: None, unsaved: false, trouble: None }
    }

    /// Reads the folder and leaves it exactly as it is.
    pub fn read_only(folder: &Path) -> Self {
        let Survey { profile, trouble, .. } = Survey::of(&FileSystem, folder);
        let shelf = Shelf { folder: Some(folder.into()), ..Shelf::BARE };
        Self { shelf, profile: profile.unwrap_or_default(), trouble, ..Self::in_memory() }
    }

    pub fn open(folder: PathBuf) -> Self {
        Self::open_on(&FileSystem, folder)
    }

    pub fn open_on(disk: &'static dyn Disk, folder: PathBuf) -> Self {
        let shelf = Shelf { disk, folder: Some(folder.clone()), is_writable: true };
        let mut store = Self { shelf, folder: Some(folder), ..Self::in_memory() };
        store.reload();
        if store.trouble == Some(Trouble::Restored) {
            store.write();
        }
        store
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Changes the profile and has it on disk before returning.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        // A second window may have stored a run since this one last looked.
        self.reload();
        let result = change(&mut self.profile);
        self.write();
        result
    }

    /// Whether the disk holds all of the profile.
    pub fn is_saved(&self) -> bool {
        self.folder.is_some() && !self.unsaved
    }

    /// Gives each piece of trouble once.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    fn reload(&mut self) {
        let Some(folder) = &self.folder else { return };
        let Survey { profile, damaged, trouble } = Survey::of(self.shelf.disk, folder);
        if let Some(profile) = profile.filter(|_| !self.unsaved) {
            self.profile = profile;
        }
        self.trouble = trouble.or(self.trouble);
        if matches!(trouble, Some(Trouble::Newer | Trouble::Unreadable)) {
            self.folder = None;
        } else if damaged.iter().try_for_each(|path| self.shelf.disk.set_aside(path)).is_err() {
            (self.folder, self.trouble) = (None, Some(Trouble::Unsaved));
        }
    }

    fn write(&mut self) {
        // Each version has only added fields, so an older profile has been migrated by being read.
        self.profile.version = Profile::VERSION;
        let Some(folder) = &self.folder else { return };
        let write = || -> io::Result<()> {
            let text = serde_json::to_string_pretty(&self.profile)?;
            COPIES.iter().try_for_each(|name| self.shelf.disk.replace(&folder.join(name), &text))
        };
        let was_unsaved = std::mem::replace(&mut self.unsaved, write().is_err());
        if self.unsaved && !was_unsaved {
            self.trouble = Some(Trouble::Unsaved);
        }
    }
}

impl Survey {
    fn of(disk: &dyn Disk, folder: &Path) -> Self {
        let mut damaged = Vec::new();
        for path in COPIES.map(|name| folder.join(name)) {
            let (profile, trouble) =
                match disk.read(&path, MOST_MEGABYTES).map(|text| parse_versioned(&text, Profile::VERSION)) {
                    Ok(Ok(profile)) => (Some(profile), (!damaged.is_empty()).then_some(Trouble::Restored)),
                    Ok(Err(ParseError::Newer { .. })) => (None, Some(Trouble::Newer)),
                    Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                        continue;
                    }
                    Err(error) if error.kind() != io::ErrorKind::FileTooLarge => (None, Some(Trouble::Unreadable)),
                    Ok(Err(ParseError::Malformed(_))) | Err(_) => {
                        damaged.push(path);
                        continue;
                    }
                };
            return Self { profile, damaged, trouble };
        }
        Self { profile: None, trouble: (!damaged.is_empty()).then_some(Trouble::Lost), damaged }
    }
}
