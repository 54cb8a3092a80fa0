use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::disk::Disk;
use super::settings::GameSpeed;
use super::versioned::parse_versioned;
use crate::modes::{Outcome, Tally};
use crate::sim::{Seed, Tick, Ticks};

/// Everything that a game depended on. The mode gives meaning to its figures and commands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    pub mode: String,
    pub rules_version: u32,
    /// The rule set.
    pub rules: String,
    pub seed: Seed,
    pub figures: Value,
    pub commands: Vec<Recorded<Value>>,
    pub result: Verdict,
    /// The slowest at which any of it was played.
    #[serde(default, skip_serializing_if = "GameSpeed::is_full")]
    pub speed: GameSpeed,
}

/// The tick at which a command was applied, its age, and the command.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Recorded<C>(pub Tick, pub Ticks, pub C);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Seconds.
    pub t: f64,
    pub outcome: Outcome,
    pub hash: String,
    #[serde(flatten)]
    pub tally: Tally,
}

impl Replay {
    pub const VERSION: u32 = 1;
    pub(super) const MOST_MEGABYTES: u64 = 32;
    /// No game is longer than a day.
    pub const MOST_SECONDS: f64 = 86_400.0;

    pub fn read(disk: &dyn Disk, path: &Path) -> Result<Self, String> {
        Self::parse(&disk.read(path, Self::MOST_MEGABYTES).map_err(|error| error.to_string())?)
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let replay: Self = parse_versioned(text, Self::VERSION).map_err(|error| error.to_string())?;
        if !(0.0..=Self::MOST_SECONDS).contains(&replay.result.t) {
            return Err(format!("result.t must be from 0 to {} seconds", Self::MOST_SECONDS));
        }
        if !replay.commands.is_sorted_by_key(|command| command.0) {
            return Err("its commands are not in order of tick".into());
        }
        Ok(replay)
    }
}
