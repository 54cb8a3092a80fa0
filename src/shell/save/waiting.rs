//! Games that have been left, to be continued. Each has a file of its own, which only a later moment of that same game
//! replaces or removes. So two windows never overwrite each other's, even when both have continued one game.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;

use super::folder::DataFolder;
use super::old_formats::upgrade_waiting_game;
use super::replay::{GameId, GameResult, Replay, ReplayError};
use crate::engine::storage::{ParseError, parse_versioned};

/// One stored moment of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision {
    pub id: Option<GameId>,
    result: GameResult,
}

impl Revision {
    pub fn of(game: &Replay) -> Self {
        Self { id: game.id, result: game.result.clone() }
    }
}

impl DataFolder {
    /// A mode's waiting games, with the most recently saved first.
    pub fn waiting(&self, mode: &str) -> Vec<(PathBuf, Result<Replay, ReplayError>)> {
        let is_waiting = |path: &PathBuf| {
            let name =
                path.file_name().and_then(|name| name.to_str()?.strip_prefix(mode)?.strip_suffix(".resume.json"));
            name.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        let paths = self.path.iter().flat_map(|folder| self.disk.list(folder)).filter(is_waiting);
        let mut games: Vec<_> =
            paths.map(|path| (path.clone(), Replay::read(self.disk, &path).map(upgrade_waiting_game))).collect();
        games.sort_by_key(|(path, game)| (Reverse(game.as_ref().map(|game| game.saved).ok()), path.clone()));
        games
    }

    /// Stores a game in place of its `earlier` revision, or in a new file if that revision is no longer on the disk.
    pub fn save_waiting(&self, mut game: Replay, earlier: Option<&Revision>) -> io::Result<Revision> {
        let (_lock, folder, games) = (self.lock()?, self.writable()?, self.waiting(&game.mode));
        game.saved =
            games.iter().flat_map(|(_, game)| game).map(|game| game.saved).max().unwrap_or(0).saturating_add(1);
        let numbered = |number| match number {
            1 => folder.join(format!("{}.resume.json", game.mode)),
            _ => folder.join(format!("{}-{number}.resume.json", game.mode)),
        };
        let path = earlier.and_then(|earlier| find(games, earlier)).unwrap_or_else(|| self.unused(numbered));
        self.write_replay(&path, &game).map(|()| Revision::of(&game))
    }

    pub(super) fn remove_waiting(&self, mode: &str, revision: &Revision) -> io::Result<()> {
        find(self.waiting(mode), revision).map_or(Ok(()), |path| self.disk.remove(&path))
    }

    /// Renames a damaged waiting game. A file that a newer release wrote, or that cannot be read just now, is left
    /// alone.
    pub fn set_aside_if_damaged(&self, path: &Path, is_damaged: impl Fn(Replay) -> bool) -> io::Result<()> {
        let _lock = self.lock()?;
        let is_damaged = match self.disk.read(path, Replay::MOST_MEGABYTES) {
            Err(error) => error.kind() == io::ErrorKind::FileTooLarge,
            Ok(text)
                if matches!(parse_versioned::<IgnoredAny>(&text, Replay::VERSION), Err(ParseError::Newer { .. })) =>
            {
                false
            }
            Ok(text) => Replay::parse(&text).ok().is_none_or(is_damaged),
        };
        if is_damaged { self.disk.set_aside(path) } else { Ok(()) }
    }
}

fn find(games: Vec<(PathBuf, Result<Replay, ReplayError>)>, revision: &Revision) -> Option<PathBuf> {
    games.into_iter().find(|(_, game)| game.as_ref().is_ok_and(|game| Revision::of(game) == *revision)).map(|it| it.0)
}
