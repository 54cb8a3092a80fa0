//! A level as the menus list it: where it is from, its thumbnail, and whether it can be played.

use std::path::PathBuf;

use super::thumbnail::Thumbnail;
use crate::engine::graphics::strings::Language;
use crate::engine::sorting::natural_key;
use crate::modes::shrine::level_files;
use crate::modes::shrine::rules::{BUILT_IN, Flaw, Level};
use crate::modes::shrine::setup::Defence;
use crate::shell::save::DataFolder;

#[derive(Clone)]
pub struct Listing {
    pub origin: Origin,
    /// A file that cannot even be edited has neither a level nor a thumbnail.
    pub level: Option<(Level, Thumbnail)>,
    /// Why the level cannot be played.
    pub flaw: Option<Flaw>,
    file_name: String,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// The level's number, from 1.
    BuiltIn(u32),
    File(PathBuf),
}

impl Listing {
    pub fn built_in() -> impl Iterator<Item = Self> {
        (1..).zip(BUILT_IN).map(|(number, text)| Self::new(Origin::BuiltIn(number), level_files::read(text)))
    }

    /// The player's own levels, sorted by name.
    pub fn own(folder: &DataFolder) -> Vec<Self> {
        let read = |path: PathBuf| {
            let level =
                folder.read_level(&path).map_err(level_files::unreadable).and_then(|text| level_files::read(&text));
            Self::new(Origin::File(path), level)
        };
        let mut listings: Vec<_> = folder.levels(level_files::FOLDER).into_iter().map(read).collect();
        listings.sort_by_cached_key(|it| [it.name(Language::english()), &it.file_name].map(natural_key));
        listings
    }

    pub fn number(&self) -> Option<u32> {
        if let Origin::BuiltIn(number) = self.origin { Some(number) } else { None }
    }

    /// A level with no name goes by its file's name.
    pub fn name(&self, language: &Language) -> &str {
        self.level
            .as_ref()
            .and_then(|(level, _)| level_files::name(level, self.number(), language))
            .unwrap_or(&self.file_name)
    }

    pub fn setup(&self) -> Option<Defence> {
        let (level, _) = self.level.as_ref().filter(|_| self.flaw.is_none())?;
        let mut defence = Defence::of(level.clone(), self.number());
        defence.battle.file = self.number().is_none().then(|| self.file_name.clone());
        Some(defence)
    }

    /// Whether a game is of this level, even if the level has been edited since the game began.
    pub fn is_level_of(&self, game: &Defence) -> bool {
        match (&game.battle.file, self.number()) {
            (_, number @ Some(_)) => game.battle.number == number,
            (Some(file), None) => *file == self.file_name,
            (None, None) => {
                game.battle.number.is_none()
                    && self.level.as_ref().is_some_and(|(level, _)| *level == game.battle.level)
            }
        }
    }

    fn new(origin: Origin, level: Result<Level, Flaw>) -> Self {
        let file_name = match &origin {
            Origin::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Origin::BuiltIn(_) => String::new(),
        };
        match level {
            Ok(level) => Self {
                origin,
                file_name,
                flaw: level.check().err(),
                level: Some((level.clone(), Thumbnail::of(&level))),
            },
            Err(flaw) => Self { origin, file_name, flaw: Some(flaw), level: None },
        }
    }
}
