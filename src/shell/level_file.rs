//! A level or a chart that is in a file or a code, with the mode that reads it.

use std::collections::btree_map::{BTreeMap, Entry};
use std::io;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::any_mode::AnyMode;
use super::launch::Launch;
use super::mode::{LevelError, LevelFiles};
use super::save::{DataFolder, LEVEL_MEGABYTES};

/// A level that can be played.
#[derive(Clone)]
pub struct LevelFile {
    pub mode: &'static AnyMode,
    pub files: LevelFiles,
    pub launch: Launch,
    /// The text is as its mode writes it, so two files of the same level have the same.
    pub text: String,
    pub name: String,
}

impl LevelFile {
    pub fn of_mode(mode: &'static AnyMode, text: &str) -> Result<Self, LevelError> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        let files = mode.levels.files.ok_or_else(|| format!("mode {:?} has no level files", mode.info.name()))?;
        if text.len() as u64 > LEVEL_MEGABYTES << 20 {
            return Err(format!("it is larger than {LEVEL_MEGABYTES} MB").into());
        }
        let (launch, text) = ((files.read)(Launch::new(mode.info.main_board()), text)?, (files.tidy)(text)?);
        let Named { name } = serde_json::from_str(&text)?;
        Ok(Self { mode, files, launch, text, name })
    }

    /// A file that names no mode is read by a mode whose files need not name it.
    pub fn of_its_own_mode(modes: &'static [AnyMode], text: &str) -> Result<Self, LevelError> {
        let named = named_mode(text);
        let is_meant = |mode: &&AnyMode| named.as_ref().is_none_or(|named| named == mode.info.name());
        let mut readers = modes.iter().filter(is_meant).filter_map(|mode| Some((mode, mode.levels.files?)));
        let (mode, _) = readers
            .clone()
            .min_by_key(|(_, files)| files.name_their_mode)
            .ok_or_else(|| format!("mode {:?} has no level files", named.as_deref().unwrap_or_default()))?;
        Self::of_mode(mode, text).map_err(|cause| {
            // A file that lacks only its `mode` would otherwise be told that it is a poor level for another mode.
            let would_read = |&(mode, _): &(&'static AnyMode, _)| {
                with_mode(text, mode.info.name()).is_some_and(|text| Self::of_mode(mode, &text).is_ok())
            };
            let meant = readers.find(would_read).map(|(mode, _)| mode.info.name());
            meant.map_or(cause, |meant| format!("missing field `mode`, which must be {meant:?}").into())
        })
    }

    /// Stores it among the player's own levels, and gives its file.
    pub fn keep(&self, folder: &DataFolder) -> io::Result<PathBuf> {
        Ok(keep_levels(self.files, [self.text.as_str()], folder)?.remove(0))
    }
}

/// Gives each level a new file, unless one holds that very level already. No file is ever replaced.
pub fn keep_levels<'a>(
    files: LevelFiles,
    texts: impl IntoIterator<Item = &'a str>,
    folder: &DataFolder,
) -> io::Result<Vec<PathBuf>> {
    let tidy = |text: &str| (files.tidy)(text).unwrap_or_else(|_| text.into());
    let read = |path: PathBuf| Some((tidy(&folder.read_level(&path).ok()?), path));
    let mut kept: BTreeMap<_, _> = folder.levels(files.folder).into_iter().filter_map(read).collect();
    let keep = |text| {
        Ok(match kept.entry(tidy(text)) {
            Entry::Occupied(same) => same.get().clone(),
            Entry::Vacant(new) => new.insert(folder.save_level(files.folder, None, text)?).clone(),
        })
    };
    texts.into_iter().map(keep).collect()
}

/// Reads only the name of a level file's mode. The mode itself reports anything else that is wrong with the file.
pub fn named_mode(level: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        mode: String,
    }
    serde_json::from_str(level).ok().map(|Named { mode }| mode.chars().take(24).collect())
}

/// Gives a level a field `mode`, unless it has one.
fn with_mode(level: &str, name: &str) -> Option<String> {
    let mut fields: Map<String, Value> = serde_json::from_str(level).ok()?;
    fields.insert("mode".into(), name.into()).is_none().then(|| Value::Object(fields).to_string())
}
