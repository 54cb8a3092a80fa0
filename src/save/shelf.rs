//! The files beside the profile: the player's own levels, each mode's game in progress, and ghosts.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::replay::Replay;
use super::store::set_aside;
use super::text_file::{parse_versioned, read_text, replace_text};

const LEVEL_MEGABYTES: u64 = 1;
const LEVELS: &str = "levels";

/// The default holds nothing, and takes nothing.
#[derive(Default)]
pub struct Shelf {
    pub(super) folder: Option<PathBuf>,
    pub(super) is_writable: bool,
}

/// Refuses one that is too large before it is parsed.
pub fn read_level(path: &Path) -> io::Result<String> {
    read_text(path, LEVEL_MEGABYTES)
}

impl Shelf {
    /// The one last changed comes first.
    pub fn levels(&self) -> Vec<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder.join(LEVELS)).ok()).flatten();
        let is_level =
            |path: &PathBuf| path.extension().is_some_and(|found| found.eq_ignore_ascii_case("json")) && path.is_file();
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_level).collect();
        paths.sort();
        paths.sort_by_cached_key(|path| std::cmp::Reverse(fs::metadata(path).and_then(|about| about.modified()).ok()));
        paths
    }

    /// Replaces one of `levels()`, or else takes a new file. That is numbered, so a level's name is never a path.
    pub fn keep_level(&self, path: Option<&Path>, text: &str) -> io::Result<PathBuf> {
        let folder = self.writable()?.join(LEVELS);
        if text.len() as u64 > LEVEL_MEGABYTES << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        fs::create_dir_all(&folder)?;
        let mut numbered = (1..u32::MAX).map(|number| folder.join(format!("level-{number}.json")));
        let path = path
            .map(Into::into)
            .or_else(|| numbered.find(|path| !path.exists()))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        replace_text(&path, text).map(|()| path)
    }

    pub fn delete_level(&self, path: &Path) -> io::Result<()> {
        self.writable().and_then(|_| fs::remove_file(path))
    }

    /// The mode's game in progress, as a replay of it so far.
    pub fn saved_game(&self, mode: &str) -> Option<PathBuf> {
        self.existing(&game_file(mode))
    }

    /// Whether a game that is left can be taken up again.
    pub fn keeps_games(&self) -> bool {
        self.writable().is_ok()
    }

    /// Replaces the mode's game in progress, or with `None` removes it.
    pub fn keep_game(&self, mode: &str, game: Option<&Replay>) -> io::Result<()> {
        self.keep_replay(&game_file(mode), game)
    }

    /// The best run of a built-in level, if there is a file for it.
    pub fn ghost(&self, mode: &str, level: u32) -> Option<Result<Replay, Box<dyn Error + Send + Sync>>> {
        self.existing(&ghost_file(mode, level)).map(|path| Replay::read(&path))
    }

    /// Any ghost that is there is set aside, unless this one `has_beaten` it.
    pub fn keep_ghost(&self, mode: &str, level: u32, ghost: &Replay, has_beaten: bool) -> io::Result<()> {
        let file = ghost_file(mode, level);
        self.writable()?;
        self.existing(&file).filter(|_| !has_beaten).map_or(Ok(()), |unbeaten| set_aside(&unbeaten))?;
        self.keep_replay(&file, Some(ghost))
    }

    fn existing(&self, file: &str) -> Option<PathBuf> {
        self.folder.as_deref().map(|folder| folder.join(file)).filter(|path| path.exists())
    }

    /// One that cannot be read is set aside first.
    fn keep_replay(&self, file: &str, game: Option<&Replay>) -> io::Result<()> {
        let Ok(folder) = self.writable() else { return Ok(()) };
        let path = folder.join(file);
        if path.exists() {
            let text = read_text(&path, Replay::MOST_MEGABYTES);
            if !text.is_ok_and(|text| parse_versioned::<Replay>(&text, Replay::VERSION).is_ok()) {
                set_aside(&path)?;
            } else if game.is_none() {
                fs::remove_file(&path)?;
            }
        }
        let Some(game) = game else { return Ok(()) };
        fs::create_dir_all(folder)?;
        replace_text(&path, &serde_json::to_string(game)?)
    }

    fn writable(&self) -> io::Result<&Path> {
        self.folder.as_deref().filter(|_| self.is_writable).ok_or(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}

fn game_file(mode: &str) -> String {
    format!("{mode}.resume.json")
}

fn ghost_file(mode: &str, level: u32) -> String {
    format!("{mode}-{level}.ghost.json")
}
