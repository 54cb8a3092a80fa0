use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::level::Level;

/// What one game is played on, and what the player brings to it.
#[derive(Clone, Debug, serde::Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    /// Of a built-in level, from 1.
    #[serde(default)]
    pub number: Option<u32>,
    /// The name of the level's file, if it is one of the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The rank of each charm, by name.
    #[serde(default)]
    pub upgrades: BTreeMap<String, u8>,
    /// The names of the foes that are in the bestiary already.
    #[serde(default)]
    pub met: BTreeSet<String>,
    /// The names of the novelties that the player has tried already.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub tried: BTreeSet<String>,
    /// In a lesson, the first round waits until it is called.
    #[serde(default)]
    pub lesson: bool,
}

impl Setup {
    /// A game to which the player brings nothing.
    pub fn of(level: Level, number: Option<u32>) -> Self {
        Self { level, number, file: None, upgrades: [].into(), met: [].into(), tried: [].into(), lesson: false }
    }
}
