//! Helpers for the modes' tests of what they store.

use std::path::Path;

use serde_json::Value;

use super::Person;
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::MODES;
use crate::shell::save::{Location, Store};
use crate::shell::screen::boxed;
use crate::shell::screens::dial::Dial;
use crate::shell::screens::settings::{Action, SettingsMenu};

/// A profile that this build must leave alone.
pub const NEWER: &str = r#"{"version": 99}"#;

pub fn write_file(disk: &MemoryDisk, name: &str, text: &str) {
    disk.replace(&Path::new("data").join(name), text).unwrap();
}

/// A missing file reads as null.
pub fn read_json(disk: &MemoryDisk, name: &str) -> Value {
    disk.read(&Path::new("data").join(name), 1).map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
}

pub fn open_store(disk: &'static MemoryDisk) -> Store {
    Store::open(Location::On(disk, "data".into()), MODES.iter().map(|mode| mode.progress).collect())
}

pub fn choose_speed(person: &mut Person, is_slowed: bool) {
    person.app().open([boxed(SettingsMenu)]);
    person.tap(person.point_on::<SettingsMenu>(Action::Slide(Dial::Speed), if is_slowed { 0.8 } else { 1.0 }, 0.7));
}
