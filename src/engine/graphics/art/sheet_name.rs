//! A sheet is serialised as its name alone, because every copy of the program has its drawing.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Part, SHEETS, Sheet};

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.first_part, self.only).serialize(serializer)
    }
}

/// This leaks the list of parts, so it is only for a copy of the program that paints once and ends.
impl<'de> Deserialize<'de> for Sheet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (first_part, only): (usize, Option<Vec<Part>>) = Deserialize::deserialize(deserializer)?;
        let sheet = SHEETS.iter().find(|sheet| sheet.first_part == first_part);
        Ok(Self { only: only.map(|parts| &*parts.leak()), ..*sheet.ok_or_else(|| Error::custom("no such sheet"))? })
    }
}
