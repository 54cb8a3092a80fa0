use std::path::Path;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::profile::GameId;
use super::settings::{GameSpeed, is_default};
use crate::engine::rules::{Outcome, Tally};
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::engine::storage::Disk;
use crate::engine::storage::parse_versioned;

/// Everything that a game depended on.
///
/// The figures and the commands stay as text until their mode reads them into its own types, because a tree of JSON
/// values takes up to a hundred times the memory of its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    pub mode: String,
    pub rules_version: u32,
    /// The rule set.
    pub rules: String,
    pub seed: Seed,
    #[serde(rename = "figures")]
    pub tuning: Box<RawValue>,
    pub commands: Box<RawValue>,
    #[serde(deserialize_with = "small_verdict")]
    pub result: GameResult,
    /// The slowest at which any of it was played.
    #[serde(default, skip_serializing_if = "GameSpeed::is_full")]
    pub speed: GameSpeed,
    /// From each tick on, the screen delay that the rules allowed for, in milliseconds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub delays: Vec<(Tick, u16)>,
    /// Only a game that was stored before its end has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    /// Among a mode's waiting games, the one that was saved last has the highest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub saved: u32,
}

/// The tick at which a command was applied, its age, and the command.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Recorded<C>(pub Tick, pub Ticks, pub C);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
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
    /// Room for the largest level beside its mode's figures.
    const MOST_FIGURES_MEGABYTES: usize = 2;
    const MOST_RESULT_KILOBYTES: usize = 4;
    /// No game is longer than a day.
    pub const MOST_SECONDS: f64 = 86_400.0;
    /// Far more than ten fingers can give, and few enough to bound the work of a tick.
    pub const MOST_COMMANDS_A_TICK: usize = 256;

    pub fn read(disk: &dyn Disk, path: &Path) -> Result<Self, String> {
        Self::parse(&disk.read(path, Self::MOST_MEGABYTES).map_err(|error| error.to_string())?)
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let replay: Self = parse_versioned(text, Self::VERSION).map_err(|error| error.to_string())?;
        if !(0.0..=Self::MOST_SECONDS).contains(&replay.result.t) {
            return Err(format!("result.t must be from 0 to {} seconds", Self::MOST_SECONDS));
        }
        if bytes_without_layout(&replay.tuning) > Self::MOST_FIGURES_MEGABYTES << 20 {
            return Err(format!("figures is larger than {} MB", Self::MOST_FIGURES_MEGABYTES));
        }
        if !replay.delays.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            return Err("its delays are not in order of tick".into());
        }
        Ok(replay)
    }

    pub fn commands<C: DeserializeOwned>(&self) -> Result<Vec<Recorded<C>>, String> {
        let commands: Vec<Recorded<C>> =
            serde_json::from_str(self.commands.get()).map_err(|error| format!("in the commands: {error}"))?;
        if !commands.is_sorted_by_key(|command| command.0) {
            return Err("its commands are not in order of tick".into());
        }
        // Tick 0 never runs, so its commands apply on tick 1.
        let tick = |command: &Recorded<C>| command.0.0.max(1);
        match commands.chunk_by(|a, b| tick(a) == tick(b)).find(|chunk| chunk.len() > Self::MOST_COMMANDS_A_TICK) {
            Some(crowded) => Err(format!(
                "tick {} has {} commands, and the limit is {}",
                tick(&crowded[0]),
                crowded.len(),
                Self::MOST_COMMANDS_A_TICK
            )),
            None => Ok(commands),
        }
    }
}

/// An editor may have indented the file, which must not push it past a limit.
fn bytes_without_layout(json: &RawValue) -> usize {
    json.get().bytes().filter(|byte| !byte.is_ascii_whitespace()).count()
}

/// serde holds a flattened field's whole input in memory, so the size is checked first.
fn small_verdict<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameResult, D::Error> {
    let text = <&RawValue>::deserialize(deserializer)?;
    if bytes_without_layout(text) > Replay::MOST_RESULT_KILOBYTES << 10 {
        return Err(D::Error::custom(format_args!("result is larger than {} KB", Replay::MOST_RESULT_KILOBYTES)));
    }
    serde_json::from_str(text.get()).map_err(|error| D::Error::custom(format_args!("in the result: {error}")))
}
