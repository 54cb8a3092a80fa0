//! Keeps the profile on disk. No failure here stops the game, and no file that might hold scores is ever destroyed.
//!
//! Another window may save at any time, so each change is made to the profile as it is on the disk at that moment.
//! A change that cannot be stored is remembered, and made again at each later save until one works.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::folder::DataFolder;
use super::profile::Profile;
use super::profile_file::ProfileFile;
use super::waiting::Revision;
use crate::engine::storage::ParseError;
use crate::engine::storage::{Disk, FileSystem};

/// Both hold the whole profile. They are written one after the other, so at most one can be caught half done.
pub(super) const COPIES: [&str; 2] = ["profile.json", "profile.backup.json"];
const MOST_MEGABYTES: u64 = 4;

/// What the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The profile was damaged, and the last good copy loaded.
    Restored,
    /// No copy was good.
    Lost,
    /// The setting of this name had an impossible value.
    Mended(String),
    Newer,
    Unreadable,
    Unsaved,
}

type Change = Box<dyn Fn(&mut Profile)>;
type Write = Box<dyn Fn(&DataFolder) -> io::Result<()>>;

pub struct Store {
    pub folder: DataFolder,
    profile: Profile,
    /// What `profile` holds that the disk does not.
    unsaved: Vec<Change>,
    /// These wait until the profile is saved, since a file must not give way to a score that was never stored.
    writes: Vec<Write>,
    /// Waiting games that have ended, by mode. Their files are removed last of all.
    ended: Vec<(&'static str, Revision)>,
    troubles: Vec<Trouble>,
}

/// What a folder holds.
struct Survey {
    file: Option<ProfileFile>,
    damaged: Vec<PathBuf>,
    /// Why the profile must be left alone.
    refusal: Option<Trouble>,
}

impl Store {
    /// Starts empty and stores nothing.
    pub fn in_memory() -> Self {
        let (unsaved, writes, ended, troubles) = Default::default();
        Self { folder: DataFolder::BARE, profile: Profile::default(), unsaved, writes, ended, troubles }
    }

    /// Reads the folder and leaves it exactly as it is.
    pub fn read_only(folder: &Path) -> Self {
        Self::read(DataFolder { folder: Some(folder.into()), ..DataFolder::BARE }, folder)
    }

    pub fn open(folder: PathBuf) -> Self {
        Self::open_on(&FileSystem, folder)
    }

    pub fn open_on(disk: &'static dyn Disk, folder: PathBuf) -> Self {
        let mut store = Self::read(DataFolder { disk, folder: Some(folder.clone()), is_writable: true }, &folder);
        // Storing the repair at once means that the player is told of it only once.
        if matches!(store.troubles.first(), Some(Trouble::Restored | Trouble::Lost | Trouble::Mended(_))) {
            store.update(|_| ());
        }
        store
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Changes the profile and tries to have it on disk before returning.
    pub fn update<T>(&mut self, change: impl Fn(&mut Profile) -> T + 'static) -> T {
        if !self.folder.is_writable {
            return change(&mut self.profile);
        }
        let reloaded = self.reload();
        let result = change(&mut self.profile);
        self.unsaved.push(Box::new(move |profile| _ = change(profile)));
        self.finish_saving(reloaded);
        result
    }

    /// Writes a file at the next `save` that finds the profile stored.
    pub fn write_later(&mut self, write: impl Fn(&DataFolder) -> io::Result<()> + 'static) {
        self.writes.extend(self.folder.is_writable.then(|| Box::new(write) as Write));
    }

    /// Removes a waiting game at the next `save` that finds everything else stored.
    pub fn end_waiting(&mut self, mode: &'static str, revision: Revision) {
        self.ended.push((mode, revision));
    }

    /// Whether it has ended, though its file is still there.
    pub fn has_ended(&self, revision: &Revision) -> bool {
        self.ended.iter().any(|(_, ended)| ended == revision)
    }

    /// Tries to store whatever has not been stored yet.
    pub fn save(&mut self) {
        if self.folder.is_writable && !(self.unsaved.is_empty() && self.writes.is_empty() && self.ended.is_empty()) {
            let reloaded = self.reload();
            self.finish_saving(reloaded);
        }
    }

    pub fn has_unsaved_changes(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn read(data: DataFolder, folder: &Path) -> Self {
        let survey = Survey::of(data.disk, folder);
        let troubles = survey.repairs().chain(survey.refusal.clone()).collect();
        Self {
            folder: data,
            profile: survey.file.map(|file| file.profile).unwrap_or_default(),
            troubles,
            ..Self::in_memory()
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// Locks the folder, and takes in what other windows have stored.
    fn reload(&mut self) -> Result<(Option<File>, Option<ProfileFile>), Trouble> {
        let lock = self.folder.lock()?;
        let survey = Survey::of(self.folder.disk, self.folder.writable()?);
        survey.repairs().for_each(|repair| self.report(repair));
        survey.refusal.map_or(Ok(()), Err)?;
        if let Some(file) = &survey.file {
            self.profile = file.profile.clone();
            self.unsaved.iter().for_each(|change| change(&mut self.profile));
        }
        survey.damaged.iter().try_for_each(|path| self.folder.disk.set_aside(path))?;
        Ok((lock, survey.file))
    }

    fn finish_saving(&mut self, reloaded: Result<(Option<File>, Option<ProfileFile>), Trouble>) {
        if let Err(trouble) = reloaded.and_then(|(_lock, replaced)| Ok(self.write_all(replaced.as_ref())?)) {
            self.report(trouble);
        }
    }

    fn write_all(&mut self, replaced: Option<&ProfileFile>) -> io::Result<()> {
        if !self.unsaved.is_empty() {
            // Each version has only added fields, so an older profile has been migrated by being read.
            self.profile.version = Profile::VERSION;
            let (folder, text) = (self.folder.writable()?, ProfileFile::write(&self.profile, replaced)?);
            self.folder.write(&folder.join(COPIES[0]), &text, MOST_MEGABYTES)?;
            self.unsaved.clear();
            // The changes are stored now, and making them again for the sake of the backup would count them twice.
            self.folder.write(&folder.join(COPIES[1]), &text, MOST_MEGABYTES).ok();
        }
        self.writes.retain(|write| write(&self.folder).is_err());
        if self.writes.is_empty() {
            self.ended.retain(|(mode, revision)| self.folder.remove_waiting(mode, revision).is_err());
        }
        if self.writes.is_empty() && self.ended.is_empty() { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    }
}

impl From<io::Error> for Trouble {
    fn from(_: io::Error) -> Self {
        Self::Unsaved
    }
}

impl Survey {
    fn of(disk: &dyn Disk, folder: &Path) -> Self {
        let mut survey = Self { file: None, damaged: Vec::new(), refusal: None };
        for path in COPIES.map(|name| folder.join(name)) {
            match disk.read(&path, MOST_MEGABYTES).map(|text| ProfileFile::parse(&text)) {
                Ok(Ok(file)) => return Self { file: Some(file), ..survey },
                Ok(Err(ParseError::Newer { .. })) => return Self { refusal: Some(Trouble::Newer), ..survey },
                Ok(Err(ParseError::Malformed(_))) => survey.damaged.push(path),
                Err(error) => match error.kind() {
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {}
                    io::ErrorKind::FileTooLarge => survey.damaged.push(path),
                    _ => return Self { refusal: Some(Trouble::Unreadable), ..survey },
                },
            }
        }
        survey
    }

    fn repairs(&self) -> impl Iterator<Item = Trouble> {
        let damage = if self.file.is_some() { Trouble::Restored } else { Trouble::Lost };
        let mended = self.file.iter().flat_map(|file| file.mended.iter().cloned().map(Trouble::Mended));
        (!self.damaged.is_empty() && self.refusal.is_none()).then_some(damage).into_iter().chain(mended)
    }
}
