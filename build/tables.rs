//! The TOML assets: each mode's tuning, and the strings.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use heck::ToShoutySnakeCase;

use crate::{Result, asset_folders, read_each};

/// Each list of languages that is worded for other controls, and the ending of the keys that it prefers.
const WORDINGS: [(&str, &str); 2] = [("WITH_KEYS", "_with_keys"), ("WITH_PAD", "_with_pad")];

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
    for (index, key) in keys.iter().enumerate().filter(|(_, key)| !WORDINGS.iter().any(|(_, end)| key.ends_with(end))) {
        writeln!(code, "impl Text {{ pub const {}: Self = Self({index}); }}", key.to_shouty_snake_case())?;
    }
    for (number, (language, strings)) in languages.iter().enumerate() {
        if let Some(key) = keys.iter().find(|key| !strings.contains_key(**key)) {
            return Err(format!("no {language}.toml has {key}").into());
        }
        writeln!(code, "static STRINGS_{number}: &[&str] = &{:?};", strings.values().collect::<Vec<_>>())?;
    }
    write_languages(&mut code, "LANGUAGES", languages.keys(), &[])?;
    for (list, ending) in WORDINGS {
        let mut rewordings = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            if let Some(plain) = key.strip_suffix(ending) {
                let place = keys.iter().position(|other| *other == plain);
                rewordings.push((place.ok_or_else(|| format!("there is {key} but no {plain}"))?, index));
            }
        }
        write_languages(&mut code, list, languages.keys(), &rewordings)?;
    }
    fs::write(out.join("text.rs"), code)?;

    let in_strings = languages.values().flat_map(BTreeMap::values).flat_map(|string| string.chars());
    // A level's name and the faults of its file are not among the strings.
    let in_the_credits =
        fs::read_to_string("assets/shared/fonts/OFL.txt")? + &fs::read_to_string("assets/shared/text/libraries.txt")?;
    Ok(in_strings.chain(in_the_credits.chars()).chain('!'..='~').collect())
}

fn write_languages<'a>(
    code: &mut String,
    list: &str,
    languages: impl Iterator<Item = &'a String>,
    rewordings: &[(usize, usize)],
) -> Result<()> {
    writeln!(code, "pub const {list}: &[Language] = &[")?;
    for (number, language) in languages.enumerate() {
        writeln!(code, "Language {{ code: {language:?}, strings: STRINGS_{number}, rewordings: &{rewordings:?} }},")?;
    }
    Ok(writeln!(code, "];")?)
}
