//! Levels to and from the text of their files.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::thumbnail::Thumbnail;
use crate::modes::shrine::{BUILT_IN, Level};
use crate::save::{Shelf, parse_versioned};
use crate::view::strings::{Language, Text};
use crate::view::text::can_draw;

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
    pub fault: Option<String>,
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

    pub fn of_file(shelf: &Shelf, path: &Path) -> Self {
        let level = shelf.read_level(path).map_err(|error| error.to_string()).and_then(|text| read_editable(&text));
        Self::new(Origin::File(path.into()), level)
    }

    /// Its file's name, if the font has nothing of its own.
    pub fn name(&self, language: &Language) -> String {
        if let Origin::BuiltIn(number) = self.origin {
            return language.get(NAMES[number as usize - 1]).into();
        }
        let name = self.level.as_ref().ok().map(|level| level.name.trim()).filter(|name| name.chars().any(is_legible));
        name.map_or_else(|| self.file_name(), Into::into)
    }

    pub fn file_name(&self) -> String {
        match &self.origin {
            Origin::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Origin::BuiltIn(_) => String::new(),
        }
    }

    fn new(origin: Origin, level: Result<Level, String>) -> Self {
        let checked =
            level.as_ref().map_err(String::clone).and_then(|level| level.check().map_err(|flaw| flaw.to_string()));
        Self { origin, fault: checked.err(), thumbnail: level.as_ref().ok().map(Thumbnail::of), level }
    }
}

fn is_legible(character: char) -> bool {
    character.is_alphabetic() && can_draw(character)
}

pub fn read_playable(text: &str) -> Result<Value, String> {
    let level = read_editable(text)?;
    level.check().map_err(|flaw| flaw.to_string())?;
    Ok(json!(level))
}

fn read_editable(text: &str) -> Result<Level, String> {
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
