//! A level as its file holds it. `../README.md` describes the format, and `parser.rs` builds the town from it.

use serde::{Deserialize, Serialize};

use crate::engine::sim::Seconds;

pub const BUILT_IN: [&str; 12] = [
    include_str!("../../../../assets/alley/levels/1.json"),
    include_str!("../../../../assets/alley/levels/2.json"),
    include_str!("../../../../assets/alley/levels/3.json"),
    include_str!("../../../../assets/alley/levels/4.json"),
    include_str!("../../../../assets/alley/levels/5.json"),
    include_str!("../../../../assets/alley/levels/6.json"),
    include_str!("../../../../assets/alley/levels/7.json"),
    include_str!("../../../../assets/alley/levels/8.json"),
    include_str!("../../../../assets/alley/levels/9.json"),
    include_str!("../../../../assets/alley/levels/10.json"),
    include_str!("../../../../assets/alley/levels/11.json"),
    include_str!("../../../../assets/alley/levels/12.json"),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a level")]
pub struct Level {
    pub version: u32,
    pub mode: String,
    pub name: String,
    #[serde(default)]
    pub quarter: Quarter,
    /// The slowest times that win gold and silver. Any slower finish wins bronze.
    pub gold: Seconds,
    pub silver: Seconds,
    /// The sections run from left to right.
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a section")]
pub struct Section {
    /// The author's note on what the section is for. The game ignores it.
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "it is for whoever reads the file")]
    note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// A string for each row. The last rows of all sections are level with each other.
    pub map: Vec<String>,
}

/// The part of town that the backdrop shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quarter {
    #[default]
    Street,
    Market,
    Roofs,
    Canal,
    Hill,
    Graves,
    Ruins,
    Cliffs,
    Harbour,
    Festival,
    /// Nothing is lit here but what glows, and what is near the courier.
    Dark,
    Temple,
}

/// The hint that a new player is shown while the courier is in a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hint {
    Run,
    Jump,
    Hold,
    Stomp,
    Letter,
    Slide,
    Thrower,
    Awning,
    Boat,
    Jumper,
    Bounce,
    Rush,
    Loose,
    Crack,
    Kite,
    Fire,
    Rope,
    Drum,
    Beat,
    Lamp,
    Ghostly,
    Giant,
}

impl Level {
    pub const VERSION: u32 = 1;
    /// The value of `mode` in a level's file.
    pub const MODE: &str = "alley";
}
