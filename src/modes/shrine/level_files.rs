//! Reads and writes the text of level files, and names levels and their flaws.

use serde::Serialize;

use super::rules::{BUILT_IN, Flaw, FormError, Level};
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::storage::parse_versioned;

/// Where the player's own levels are stored.
pub const FOLDER: &str = "levels";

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

/// Reads a level that is well formed, though it may not be playable.
pub fn read(text: &str) -> Result<Level, Flaw> {
    let level: Level = parse_versioned(text, Level::VERSION).map_err(unreadable)?;
    level.check_form()?;
    Ok(level)
}

pub fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> Flaw {
    Flaw::Malformed(FormError::Unreadable(std::sync::Arc::new(cause)))
}

/// A built-in level is named by its `number`. Any other level has no name if its own is blank.
pub fn name<'a>(level: &'a Level, number: Option<u32>, language: &Language) -> Option<&'a str> {
    let built_in = number.and_then(|number| NAMES.get((number as usize).checked_sub(1)?));
    let own = Some(level.name.trim()).filter(|name| !name.is_empty());
    built_in.map(|&name| language.get(name)).or(own)
}

/// Says why a level cannot be played. Only an error in the file's format is left untranslated.
pub fn describe_flaw(flaw: &Flaw, language: &Language) -> String {
    match *flaw {
        Flaw::NoRoutes => language.get(Text::FLAW_NO_ROUTES).into(),
        Flaw::GateAtShrine { route } => language.fill(Text::FLAW_GATE_AT_SHRINE, route).to_string(),
        Flaw::NoWayThrough { route } => language.fill(Text::FLAW_NO_WAY, route).to_string(),
        Flaw::EmptyRound { round } => language.fill(Text::FLAW_EMPTY_ROUND, round).to_string(),
        Flaw::Malformed(ref cause) => cause.to_string(),
    }
}

/// The text is laid out for a person, with a line for each row of the map, each route and each round.
pub fn write(level: &Level) -> String {
    fn line(item: impl Serialize) -> String {
        serde_json::to_string(&item).expect("a level has only string keys")
    }
    fn lines(items: &[impl Serialize]) -> String {
        format!("[\n    {}\n  ]", items.iter().map(line).collect::<Vec<_>>().join(",\n    "))
    }
    let Level { version, name, season, purse, lives, growth, map, shrine, landmark, routes, rounds } = level;
    let fields = [
        ("version", line(version)),
        ("name", line(name)),
        ("season", line(season)),
        ("purse", line(purse)),
        ("lives", line(lives)),
        ("growth", line(growth)),
        ("map", lines(map)),
        ("shrine", line(shrine)),
        ("landmark", landmark.map(line).unwrap_or_default()),
        ("routes", lines(routes)),
        ("rounds", lines(rounds)),
    ];
    let fields =
        fields.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("  \"{key}\": {value}"));
    format!("{{\n{}\n}}\n", fields.collect::<Vec<_>>().join(",\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back_the_same() {
        for text in BUILT_IN {
            let level = Level { name: "鬼の\"道\"\\..\n/Ω".into(), ..read(text).unwrap() };
            assert_eq!(read(&write(&level)).unwrap(), level);
        }
    }
}
