//! Reads and writes the profile's text. Unknown fields are kept, including those of a mode that this build lacks.

use serde::Deserialize;
use serde::de::Error;
use serde_json::Value;

use super::mode_progress::ProgressFormat;
use super::old_formats::{PROFILE_VERSION, upgrade_profile};
use super::profile::Profile;
use super::settings::Settings;
use crate::engine::storage::{ParseError, parse_versioned};

pub(super) const MOST_MEGABYTES: u64 = 4;
/// A tree of JSON values takes far more memory than its text. A profile gains about 700 for a year of daily runs.
const MOST_VALUES: usize = 100_000;

/// Bounds the search for a list's rows in `restore_unknown`. No list in a profile is this long.
const MOST_ROWS: usize = 100;

/// A profile as it was read.
pub struct ProfileFile {
    pub profile: Profile,
    /// The names of the settings that had impossible values.
    pub mended: Vec<String>,
    /// Everything that the file held, including unknown fields.
    whole: Value,
}

impl ProfileFile {
    pub fn parse(text: &str, formats: &[ProgressFormat]) -> Result<Self, ParseError> {
        if let Err(error) = check_the_size(text) {
            parse_versioned::<serde::de::IgnoredAny>(text, PROFILE_VERSION)?;
            return Err(error.into());
        }
        let mut whole: Value = parse_versioned(text, PROFILE_VERSION)?;
        upgrade_profile(&mut whole);
        let mended = whole.get_mut("settings").map(Settings::mend).unwrap_or_default();
        let mut profile = Profile::deserialize(&whole)?;
        for format in formats {
            profile.missions.catalogue.push((format.mode, format.missions));
            let stored = whole["modes"].get(format.mode);
            profile.progress.push((format.mode, stored.map_or_else(|| Ok((format.empty)()), format.read)?));
        }
        Ok(Self { profile, mended, whole })
    }

    /// The text of `profile`, with the unknown fields of the file that it is about to replace. One that would be too
    /// large to read back is refused.
    pub fn write(profile: &Profile, replaced: Option<&Self>) -> serde_json::Result<String> {
        let mut whole = tree_of(profile)?;
        if let Some(replaced) = replaced {
            restore_unknown(&mut whole, &tree_of(&replaced.profile)?, &replaced.whole);
        }
        serde_json::to_string_pretty(&whole).and_then(|text| check_the_size(&text).map(|()| text))
    }
}

fn check_the_size(text: &str) -> serde_json::Result<()> {
    if text.len() as u64 > MOST_MEGABYTES << 20 || text.matches([',', '[', '{']).count() > MOST_VALUES {
        return Err(Error::custom(format_args!("it has over {MOST_VALUES} values or {MOST_MEGABYTES} MB")));
    }
    Ok(())
}

fn tree_of(profile: &Profile) -> serde_json::Result<Value> {
    // Going through text keeps a volume of 0.9 as 0.9, where `to_value` would add the digits of an `f64`.
    let mut tree: Value = serde_json::from_str(&serde_json::to_string(profile)?)?;
    tree["version"] = PROFILE_VERSION.into();
    for (mode, progress) in &profile.progress {
        progress.fields()?.into_iter().for_each(|(name, value)| tree["modes"][mode][name] = value);
    }
    Ok(tree)
}

/// Adds to `new` whatever `old` has that `known`, the understood part of `old`, lacks.
fn restore_unknown(new: &mut Value, known: &Value, old: &Value) {
    match (new, known, old) {
        (Value::Object(new), Value::Object(known), Value::Object(old)) => {
            for (key, old) in old {
                match (new.get_mut(key), known.get(key)) {
                    (Some(new), Some(known)) => restore_unknown(new, known, old),
                    (None, None) => _ = new.insert(key.clone(), old.clone()),
                    _ => {}
                }
            }
        }
        // The rows of a board move, so each is found by its contents.
        (Value::Array(new), Value::Array(known), Value::Array(old)) => {
            let mut rows: Vec<_> =
                known.iter().zip(old).filter(|(known, old)| old.is_object() && known != old).collect();
            rows.truncate(MOST_ROWS);
            for new in new {
                if let Some(index) = rows.iter().position(|(known, _)| *known == new) {
                    *new = rows.remove(index).1.clone();
                }
            }
        }
        _ => {}
    }
}
