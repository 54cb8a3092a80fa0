//! The profile to and from its text, without losing what this release does not know.

use serde::Deserialize;
use serde::de::Error;
use serde_json::Value;

use super::profile::Profile;
use super::settings::Settings;
use crate::engine::storage::{ParseError, parse_versioned};

/// A tree of JSON values takes far more memory than its text. A profile gains about 700 for a year of daily runs.
const MOST_VALUES: usize = 100_000;

/// More than any list keeps, and a bound on the search for each row.
const MOST_ROWS: usize = 100;

/// A profile as it was read.
pub struct ProfileFile {
    pub profile: Profile,
    /// The names of the settings that had impossible values.
    pub mended: Vec<String>,
    /// All that the file held.
    whole: Value,
}

impl ProfileFile {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        if text.matches([',', '[', '{']).count() > MOST_VALUES {
            parse_versioned::<serde::de::IgnoredAny>(text, Profile::VERSION)?;
            return Err(ParseError::Malformed(Error::custom(format_args!("it has over {MOST_VALUES} values"))));
        }
        let mut whole: Value = parse_versioned(text, Profile::VERSION)?;
        let mended = whole.get_mut("settings").map(Settings::mend).unwrap_or_default();
        Ok(Self { profile: Profile::deserialize(&whole).map_err(ParseError::Malformed)?, mended, whole })
    }

    /// The text of `profile`, with the unknown fields of the file that it is about to replace.
    pub fn write(profile: &Profile, replaced: Option<&Self>) -> serde_json::Result<String> {
        let text = serde_json::to_string_pretty(profile)?;
        let Some(replaced) = replaced else { return Ok(text) };
        let known = serde_json::from_str(&serde_json::to_string(&replaced.profile)?)?;
        let plain: Value = serde_json::from_str(&text)?;
        let mut whole = plain.clone();
        restore_unknown(&mut whole, &known, &replaced.whole);
        // A tree sorts its keys, so the plain text is the easier one to read.
        if whole == plain { Ok(text) } else { serde_json::to_string_pretty(&whole) }
    }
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
