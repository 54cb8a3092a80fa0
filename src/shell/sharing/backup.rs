//! One file that holds all that a player has, and its merging into what another device has.

use std::io;
use std::path::Path;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::engine::storage::{ParseError, parse_versioned};
use crate::shell::any_mode::AnyMode;
use crate::shell::level_file::keep_levels;
use crate::shell::save::{DataFolder, LEVEL_MEGABYTES, Profile, ProfileFile, Replay, ReplayError, Store};
use crate::shell::system::MOST_RECEIVED_MEGABYTES;

const VERSION: u32 = 1;
/// Each level, best game and waiting game is restored as a file, and each file takes the disk a moment.
const MOST_FILES: usize = 1000;
const MOST_MODES: usize = 16;

pub struct Backup {
    profile: Profile,
    modes: Vec<(&'static AnyMode, Files<Replay>)>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    profile: Box<RawValue>,
    #[serde(deserialize_with = "at_most::<MOST_MODES, _, _>")]
    modes: Vec<Files<Box<RawValue>>>,
}

/// One mode's files, with each replay as an `R`.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "R: Deserialize<'de>"))]
struct Files<R> {
    mode: String,
    /// Each best game or ghost, with the name of its kind.
    #[serde(deserialize_with = "at_most::<MOST_FILES, _, _>")]
    bests: Vec<(String, R)>,
    /// With the latest first.
    #[serde(deserialize_with = "at_most::<MOST_FILES, _, _>")]
    waiting: Vec<R>,
    /// The file's name and the text of each of the player's own levels. The name only tells which waiting games are of it.
    #[serde(deserialize_with = "at_most::<MOST_FILES, _, _>")]
    levels: Vec<(String, String)>,
}

/// Refuses a list as soon as it is too long, since a list of empty things takes far more memory than its text.
fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(list: D) -> Result<Vec<T>, D::Error> {
    ArrayVec::<T, MOST>::deserialize(list).map(Vec::from_iter)
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a backup that can be read: {0}")]
    Parse(#[from] ParseError),
    #[error("in one of its games: {0}")]
    Game(#[from] ReplayError),
    #[error(
        "a backup holds up to {MOST_RECEIVED_MEGABYTES} MB, in up to {MOST_FILES} levels and games, and a level up to \
         {LEVEL_MEGABYTES} MB"
    )]
    TooLarge,
    #[error("with what is here, it would make a profile too large to store")]
    TooMuchTogether,
    #[error("the data folder cannot be written")]
    Unsaved,
}

impl Backup {
    /// The text of a backup of everything in `store`. A file that cannot be read is of no use, and is left out.
    pub fn write(modes: &[AnyMode], store: &Store) -> Result<String, BackupError> {
        let (folder, mut profile) = (store.folder(), store.profile().clone());
        profile.score_unfinished();
        let modes = modes.iter().map(|mode| Files::of(mode, folder).map(|it| to_raw_value(&it)));
        let stored = || {
            let profile = RawValue::from_string(ProfileFile::write(&profile, None)?)?;
            let stored = Stored { version: VERSION, profile, modes: modes.collect::<serde_json::Result<_>>()? };
            Ok((serde_json::to_string(&stored)?, stored))
        };
        let (text, stored) = stored().map_err(ParseError::Malformed)?;
        stored.check_the_size(&text).map(|()| text)
    }

    /// All of it is read before any of it is restored. The files of a mode that this build lacks are passed over.
    pub fn read(modes: &'static [AnyMode], text: &str) -> Result<Self, BackupError> {
        let stored: Stored = parse_versioned(text, VERSION)?;
        stored.check_the_size(text)?;
        let formats = Vec::from_iter(modes.iter().map(|mode| mode.progress));
        let known = stored.modes.into_iter().filter_map(|files| Some((AnyMode::find(modes, &files.mode)?, files)));
        let modes = known.map(|(mode, files)| Ok((mode, files.map(|game| Replay::parse(game.get()))?)));
        let modes = modes.collect::<Result<_, ReplayError>>()?;
        Ok(Self { profile: ProfileFile::parse(stored.profile.get(), &formats)?.profile, modes })
    }

    /// How many games it has played, and how many levels of its own it has.
    pub fn summary(&self) -> (u32, usize) {
        (self.profile.games_played(), self.modes.iter().map(|(_, files)| files.levels.len()).sum())
    }

    /// Waits for the disk. After a failure it can be done again, since a second time adds nothing to the first.
    pub fn restore(&self, store: &mut Store) -> Result<(), BackupError> {
        let (theirs, mut merged) = (self.profile.clone(), store.profile().clone());
        merged.merge(&theirs);
        ProfileFile::write(&merged, None).map_err(|_| BackupError::TooMuchTogether)?;
        store.update(move |profile| profile.merge(&theirs));
        store.wait();
        if store.is_failing() || !store.can_save() {
            return Err(BackupError::Unsaved);
        }
        self.modes.iter().try_for_each(|(mode, files)| files.restore(mode, store)).map_err(|_| BackupError::Unsaved)
    }
}

impl Stored {
    fn check_the_size(&self, text: &str) -> Result<(), BackupError> {
        let files = self.modes.iter().map(|files| files.bests.len() + files.waiting.len() + files.levels.len());
        let mut levels = self.modes.iter().flat_map(|files| &files.levels);
        let fits = text.len() as u64 <= MOST_RECEIVED_MEGABYTES << 20
            && files.sum::<usize>() <= MOST_FILES
            && levels.all(|(_, level)| level.len() as u64 <= LEVEL_MEGABYTES << 20);
        if fits { Ok(()) } else { Err(BackupError::TooLarge) }
    }
}

impl<R> Files<R> {
    fn map<T, E>(self, change: impl Fn(R) -> Result<T, E>) -> Result<Files<T>, E> {
        Ok(Files {
            mode: self.mode,
            bests: self.bests.into_iter().map(|(name, game)| Ok((name, change(game)?))).collect::<Result<_, E>>()?,
            waiting: self.waiting.into_iter().map(&change).collect::<Result<_, E>>()?,
            levels: self.levels,
        })
    }
}

impl Files<Replay> {
    fn of(mode: &AnyMode, folder: &DataFolder) -> Self {
        let bests = (mode.bests)();
        let levels = mode.levels.files.into_iter().flat_map(|files| folder.levels(files.folder));
        Self {
            mode: mode.info.name().into(),
            bests: bests.iter().flat_map(|best| folder.best(best).flatten().map(|game| (best.name(), game))).collect(),
            waiting: folder.waiting(mode.info.name()).into_iter().flat_map(|(_, game)| game).collect(),
            levels: levels.filter_map(|path| Some((file_name(&path), folder.read_level(&path).ok()?))).collect(),
        }
    }

    fn restore(&self, mode: &AnyMode, store: &Store) -> io::Result<()> {
        let (folder, can_play) = (store.folder(), mode.info.rules.can_play);
        // A game's mode becomes part of a file's name, so it must be this one.
        let is_usable = |game: &&Replay| mode.info.board_of(game).is_ok() && can_play(game);
        for best in (mode.bests)() {
            let games = self.bests.iter().filter(|(name, _)| *name == best.name()).map(|(_, game)| game);
            games.filter(is_usable).try_for_each(|game| folder.save_if_better(&best, game, can_play))?;
        }
        let texts = self.levels.iter().map(|(_, text)| text.as_str());
        let paths = mode.levels.files.map(|files| keep_levels(files, texts, folder)).transpose()?.unwrap_or_default();
        let renamed =
            |old: &str| self.levels.iter().zip(&paths).find(|((name, _), _)| name == old).map(|it| file_name(it.1));
        if folder.waiting(mode.info.name()).is_empty() {
            let games = self.waiting.iter().rev().filter(is_usable).filter(|game| !store.profile().has_ended(game.id));
            for game in games.filter_map(|game| (mode.follow_its_level)(game, &renamed)) {
                folder.save_waiting(game, None)?;
            }
        }
        Ok(())
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
