//! Levels to and from the text of their files.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::thumbnail::Thumbnail;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::can_draw;
use crate::engine::storage::parse_versioned;
use crate::modes::shrine::rules::{BUILT_IN, Flaw, FormError, Level};
use crate::shell::campaign::Stage;
use crate::shell::save::DataFolder;
use crate::shell::waiting::WaitingGame;

const NAMES: [Text; BUILT_IN.len()] = [
    Text::SHRINE_1,
    Text::SHRINE_2,
    Text::SHRINE_3,
    Text::SHRINE_4,
    Text::SHRINE_5,
    Text::SHRINE_6,
    Text::SHRINE_7,
    Text::SHRINE_8,
];

/// A level as the lobby offers it.
#[derive(Clone)]
pub struct Listing {
    pub origin: Origin,
    /// An error says why it cannot even be edited.
    pub level: Result<Level, String>,
    /// Why it cannot be played.
    pub fault: Option<Flaw>,
    pub thumbnail: Option<Thumbnail>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// From 1.
    BuiltIn(u32),
    File(PathBuf),
}

impl Listing {
    pub fn built_in() -> impl Iterator<Item = Self> {
        (1..).zip(BUILT_IN).map(|(number, text)| Self::new(Origin::BuiltIn(number), read_editable(text)))
    }

    fn of_file(folder: &DataFolder, path: &Path) -> Self {
        let level = folder.read_level(path).map_err(|error| error.to_string()).and_then(|text| read_editable(&text));
        Self::new(Origin::File(path.into()), level)
    }

    /// The player's own levels, by name, with numbers in order of size.
    pub fn own(folder: &DataFolder) -> Vec<Self> {
        let mut listings: Vec<_> = folder.levels().iter().map(|path| Self::of_file(folder, path)).collect();
        listings.sort_by_cached_key(|it| [it.name(Language::english()), it.file_name()].map(|name| natural_key(&name)));
        listings
    }

    /// Its file's name, if the font has nothing of its own.
    pub fn name(&self, language: &Language) -> String {
        if let Origin::BuiltIn(number) = self.origin {
            return language.get(NAMES[number as usize - 1]).into();
        }
        let name = self.level.as_ref().ok().map(|level| level.name.trim()).filter(|name| name.chars().any(is_legible));
        name.map_or_else(|| self.file_name(), Into::into)
    }

    /// Whether a game is of this level as it now stands.
    pub fn is_level_of(&self, game: &WaitingGame) -> bool {
        game.launch.stage.as_ref().is_some_and(|stage| match (&self.origin, &self.level) {
            (&Origin::BuiltIn(number), _) => stage.number == Some(number),
            (_, Ok(level)) => {
                let is_another_file = game.launch.level_file.as_ref().is_some_and(|file| *file != self.file_name());
                stage.number.is_none() && !is_another_file && *stage.level == json!(level)
            }
            _ => false,
        })
    }

    /// Whether a game is of this level, even if that has been edited since.
    pub fn has_begun(&self, game: &WaitingGame) -> bool {
        game.launch.level_file == Some(self.file_name()) || self.is_level_of(game)
    }

    pub fn file_name(&self) -> String {
        match &self.origin {
            Origin::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Origin::BuiltIn(_) => String::new(),
        }
    }

    fn new(origin: Origin, level: Result<Level, String>) -> Self {
        let checked = level
            .as_ref()
            .map_err(|cause| {
                Flaw::Malformed(FormError::Unreadable(std::sync::Arc::new(std::io::Error::other(cause.clone()))))
            })
            .and_then(Level::check);
        Self { origin, fault: checked.err(), thumbnail: level.as_ref().ok().map(Thumbnail::of), level }
    }
}

pub fn name_of(stage: &Stage, language: &Language) -> String {
    let built_in = stage.number.and_then(|number| NAMES.get((number as usize).checked_sub(1)?));
    let own = stage.level["name"].as_str().map(str::trim).filter(|name| name.chars().any(is_legible));
    built_in.map(|&name| language.get(name)).or(own).unwrap_or(language.get(Text::EDITOR_UNNAMED)).into()
}

/// What keeps a level from being played, in the player's language unless its file is at fault.
pub fn describe_flaw(flaw: &Flaw, language: &Language) -> String {
    match *flaw {
        Flaw::NoRoutes => language.get(Text::FLAW_NO_ROUTES).into(),
        Flaw::GateAtShrine { route } => language.fill(Text::FLAW_GATE_AT_SHRINE, route).to_string(),
        Flaw::NoWayThrough { route } => language.fill(Text::FLAW_NO_WAY, route).to_string(),
        Flaw::EmptyRound { round } => language.fill(Text::FLAW_EMPTY_ROUND, round).to_string(),
        Flaw::Malformed(ref cause) => cause.to_string(),
    }
}

/// Sorts "level 2" before "Level 10".
fn natural_key(name: &str) -> String {
    let characters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|it: char| it.is_ascii_digit()) { format!("{run:0>20}") } else { run }).collect()
}

fn is_legible(character: char) -> bool {
    character.is_alphabetic() && can_draw(character)
}

pub fn read_playable(text: &str) -> Result<Value, String> {
    let level = read_editable(text)?;
    level.check().map_err(|flaw| flaw.to_string())?;
    Ok(json!(level))
}

pub fn read_editable(text: &str) -> Result<Level, String> {
    let level: Level = parse_versioned(text, Level::VERSION).map_err(|error| error.to_string())?;
    level.check_form().map_err(|flaw| flaw.to_string())?;
    Ok(level)
}

/// Laid out for a person, with a line for each row of the map, each route and each round.
pub fn write(level: &Level) -> String {
    fn line(item: impl Serialize) -> String {
        serde_json::to_string(&item).expect("a level has only string keys")
    }
    fn lines(items: &[impl Serialize]) -> String {
        format!("[\n    {}\n  ]", items.iter().map(line).collect::<Vec<_>>().join(",\n    "))
    }
    let Level { version, name, season, purse, lives, growth, map, shrine, routes, rounds } = level;
    let fields = [
        ("version", line(version)),
        ("name", line(name)),
        ("season", line(season)),
        ("purse", line(purse)),
        ("lives", line(lives)),
        ("growth", line(growth)),
        ("map", lines(map)),
        ("shrine", line(shrine)),
        ("routes", lines(routes)),
        ("rounds", lines(rounds)),
    ];
    format!("{{\n{}\n}}\n", fields.map(|(key, value)| format!("  \"{key}\": {value}")).join(",\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back_the_same() {
        for text in BUILT_IN {
            let level = Level { name: "鬼の\"道\"\\..\n/Ω".into(), ..read_editable(text).unwrap() };
            assert_eq!(read_editable(&write(&level)), Ok(level));
        }
    }
}
