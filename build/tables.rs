//! The TOML assets: each mode's tuning, and the strings.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use heck::ToShoutySnakeCase;

use crate::{Result, asset_folders, read_each};

/// Tuning ships as JSON, which the game must read anyway for replays.
pub fn write_tuning(out: &Path) -> Result<()> {
    fs::create_dir_all(out.join("tuning"))?;
    for path in asset_folders()?.iter().map(|folder| folder.join("tuning.toml")).filter(|path| path.exists()) {
        let tuning: toml::Table =
            toml::from_str(&fs::read_to_string(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
        let mode = path.parent().and_then(Path::file_name).unwrap_or_default().display();
        fs::write(out.join(format!("tuning/{mode}.json")), serde_json::to_string(&tuning)?)?;
    }
    Ok(())
}

/// Writes a constant for each string, and gives every character that must be drawable.
pub fn write_text(out: &Path) -> Result<BTreeSet<char>> {
    let mut languages = BTreeMap::<String, BTreeMap<String, String>>::new();
    for (language, strings) in read_each("text", "toml", |text| Ok(toml::from_str::<BTreeMap<String, String>>(text)?))?
    {
        for (key, string) in strings {
            if languages.entry(language.clone()).or_default().insert(key.clone(), string).is_some() {
                return Err(format!("more than one {language}.toml has {key}").into());
            }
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
        fs::read_to_string("assets/shared/fonts/OFL.txt")? + &fs::read_to_string("assets/shared/text/libraries.txt")?;
    Ok(in_strings.chain(in_the_credits.chars()).chain('!'..='~').collect())
}
