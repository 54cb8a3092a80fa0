//! The TOML assets: each mode's figures, and the strings.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use heck::ToShoutySnakeCase;

use crate::{Result, read_each};

/// Figures ship as JSON, which the game must read anyway for replays.
pub fn write_rules(out: &Path) -> Result<()> {
    fs::create_dir_all(out.join("rules"))?;
    for (mode, figures) in read_each("assets/rules", "toml", |text| Ok(toml::from_str::<toml::Table>(text)?))? {
        fs::write(out.join(format!("rules/{mode}.json")), serde_json::to_string(&figures)?)?;
    }
    Ok(())
}

/// Writes a constant for each string, and gives every character that must be drawable.
pub fn write_text(out: &Path) -> Result<BTreeSet<char>> {
    let mut languages = BTreeMap::<String, BTreeMap<String, String>>::new();
    for folder in fs::read_dir("assets")?.flatten().map(|entry| entry.path().join("text")).filter(|path| path.is_dir())
    {
        let read = |text: &str| Ok(toml::from_str::<BTreeMap<String, String>>(text)?);
        for (language, strings) in read_each(&folder.to_string_lossy(), "toml", read)? {
            languages.entry(language).or_default().extend(strings);
        }
    }
    let keys: BTreeSet<&String> = languages.values().flat_map(BTreeMap::keys).collect();
    let mut code = String::new();
    for (index, key) in keys.iter().enumerate() {
        writeln!(code, "impl Text {{ pub const {}: Self = Self({index}); }}", key.to_shouty_snake_case())?;
    }
    writeln!(code, "pub const LANGUAGES: &[Language] = &[")?;
    for (language, strings) in &languages {
        if let Some(key) = keys.iter().find(|key| !strings.contains_key(**key)) {
            return Err(format!("no {language}.toml has {key}").into());
        }
        writeln!(code, "Language {{ code: {language:?}, strings: &{:?} }},", strings.values().collect::<Vec<_>>())?;
    }
    writeln!(code, "];")?;
    fs::write(out.join("text.rs"), code)?;

    let in_strings = languages.values().flat_map(BTreeMap::values).flat_map(|string| string.chars());
    // A level's name and the faults of its file are not among the strings.
    let in_the_credits =
        fs::read_to_string("assets/fonts/OFL.txt")? + &fs::read_to_string("assets/shared/text/libraries.txt")?;
    Ok(in_strings.chain(in_the_credits.chars()).chain('!'..='~').collect())
}
