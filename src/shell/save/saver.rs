//! Keeps the profile on disk. No failure here stops the game, and no file that might hold scores is ever destroyed.
//!
//! Another window may save at any time, so each change is made to the profile as it is on the disk at that moment.
//! A change that cannot be stored is remembered, and made again at each later save until one works.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use super::folder::DataFolder;
use super::mode_progress::ProgressFormat;
use super::profile::Profile;
use super::profile_file::{MOST_MEGABYTES, ProfileFile};
use super::waiting::Revision;
use crate::engine::storage::ParseError;

/// Both files hold the whole profile. They are written one after the other, so a crash can damage at most one.
pub(super) const COPIES: [&str; 2] = ["profile.json", "profile.backup.json"];

/// What the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The profile was damaged, and the last good copy loaded.
    Restored,
    /// Both copies of the profile were damaged.
    Lost,
    /// The setting of this name had an impossible value.
    Mended(String),
    /// A newer release wrote the profile, so this one leaves it alone.
    Newer,
    Unreadable,
    Unsaved,
}

type Change = Box<dyn Fn(&mut Profile) + Send>;
type Write = Box<dyn Fn(&DataFolder) -> io::Result<()> + Send>;

pub struct Saver {
    pub folder: DataFolder,
    formats: Vec<ProgressFormat>,
    profile: Profile,
    /// The changes that `profile` has and the disk does not.
    unsaved: Vec<Change>,
    /// Replays to write once the profile is saved. A score that was never stored must not replace a replay.
    pub writes: Vec<Write>,
    /// Waiting games that have ended, by mode. Their files are removed last of all.
    pub ended: Vec<(&'static str, Revision)>,
    troubles: Vec<Trouble>,
    is_failing: bool,
}

/// How things stand after a save.
pub struct Status {
    pub profile: Profile,
    /// The waiting games that have ended, and whose files have not been removed yet.
    pub ended: Vec<Revision>,
    /// Whether the last attempt to read or write the profile failed.
    pub is_failing: bool,
    pub has_unsaved_changes: bool,
}

/// The first good copy of the profile in a folder, and the bad ones before it.
struct Copies {
    file: Option<ProfileFile>,
    damaged: Vec<PathBuf>,
    /// Why the profile must be left alone.
    refusal: Option<Trouble>,
}

impl Saver {
    pub fn open(folder: DataFolder, formats: Vec<ProgressFormat>) -> Self {
        let copies = Copies::read(&folder, &formats);
        let troubles = copies.repairs().chain(copies.refusal.clone()).collect();
        let profile = copies.file.map_or_else(|| Profile::new(&formats), |file| file.profile);
        let (unsaved, writes, ended) = Default::default();
        let mut saver =
            Self { folder, formats, profile, unsaved, writes, ended, troubles, is_failing: copies.refusal.is_some() };
        // Storing the repair at once means that the player is told of it only once.
        let is_repaired =
            matches!(saver.troubles.first(), Some(Trouble::Restored | Trouble::Lost | Trouble::Mended(_)));
        if is_repaired && saver.folder.is_writable {
            saver.update(Box::new(|_| ()));
        }
        saver
    }

    pub fn update(&mut self, change: Change) {
        change(&mut self.profile);
        self.unsaved.push(change);
        self.save();
    }

    /// Tries to store whatever has not been stored yet.
    pub fn save(&mut self) {
        if !(self.unsaved.is_empty() && self.writes.is_empty() && self.ended.is_empty()) {
            let saved = self.reload().and_then(|(_lock, replaced)| Ok(self.write_all(replaced.as_ref())?));
            self.is_failing = saved.map_err(|trouble| self.troubles.push(trouble)).is_err();
        }
    }

    /// Takes in what another window has stored. Any fault in the files is left for the next save to deal with.
    pub fn refresh(&mut self) {
        Copies::read(&self.folder, &self.formats).file.iter().for_each(|file| self.adopt(file));
    }

    pub fn status(&self) -> Status {
        Status {
            profile: self.profile.clone(),
            ended: self.ended.iter().map(|(_, revision)| revision.clone()).collect(),
            is_failing: self.is_failing,
            has_unsaved_changes: !self.unsaved.is_empty(),
        }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn adopt(&mut self, file: &ProfileFile) {
        self.profile = file.profile.clone();
        self.unsaved.iter().for_each(|change| change(&mut self.profile));
    }

    /// Locks the folder and reads the profile again, since another window may have changed it.
    fn reload(&mut self) -> Result<(Option<File>, Option<ProfileFile>), Trouble> {
        let lock = self.folder.lock()?;
        let copies = Copies::read(&self.folder, &self.formats);
        self.troubles.extend(copies.repairs());
        copies.refusal.map_or(Ok(()), Err)?;
        copies.file.iter().for_each(|file| self.adopt(file));
        copies.damaged.iter().try_for_each(|path| self.folder.disk.set_aside(path))?;
        Ok((lock, copies.file))
    }

    fn write_all(&mut self, replaced: Option<&ProfileFile>) -> io::Result<()> {
        if !self.unsaved.is_empty() {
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

impl Copies {
    fn read(folder: &DataFolder, formats: &[ProgressFormat]) -> Self {
        let mut copies = Self { file: None, damaged: Vec::new(), refusal: None };
        for path in folder.path.iter().flat_map(|path| COPIES.map(|name| path.join(name))) {
            match folder.disk.read(&path, MOST_MEGABYTES).map(|text| ProfileFile::parse(&text, formats)) {
                Ok(Ok(file)) => return Self { file: Some(file), ..copies },
                Ok(Err(ParseError::Newer { .. })) => return Self { refusal: Some(Trouble::Newer), ..copies },
                Ok(Err(ParseError::Malformed(_))) => copies.damaged.push(path),
                Err(error) => match error.kind() {
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {}
                    io::ErrorKind::FileTooLarge => copies.damaged.push(path),
                    _ => return Self { refusal: Some(Trouble::Unreadable), ..copies },
                },
            }
        }
        copies
    }

    fn repairs(&self) -> impl Iterator<Item = Trouble> {
        let damage = if self.file.is_some() { Trouble::Restored } else { Trouble::Lost };
        let mended = self.file.iter().flat_map(|file| file.mended.iter().cloned().map(Trouble::Mended));
        (!self.damaged.is_empty() && self.refusal.is_none()).then_some(damage).into_iter().chain(mended)
    }
}
