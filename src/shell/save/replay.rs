//! The file format of replays, best games and waiting games, with its limits.

use std::path::Path;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::settings::{GameSpeed, is_default};
use crate::engine::rules::{Outcome, SetupError, Tally};
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::engine::storage::{Disk, ParseError, parse_versioned};

/// Everything that a game depended on.
///
/// The tuning and the commands stay as text until their mode reads them into its own types, because a tree of JSON
/// values takes up to a hundred times the memory of its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub version: u32,
    pub mode: String,
    pub rules_version: u32,
    /// The name of the rule set.
    pub rules: String,
    pub seed: Seed,
    #[serde(rename = "figures")]
    pub tuning: Box<RawValue>,
    pub commands: Box<RawValue>,
    #[serde(deserialize_with = "small_result")]
    pub result: GameResult,
    /// The slowest speed at which any of the game was played.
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

/// Tells one game from another that has the same seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// Why a replay cannot be played. The messages say "figures" where the file does.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Read(#[from] std::io::Error),
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error("result.t must be from 0 to {} seconds", Replay::MOST_SECONDS)]
    Length,
    #[error("figures is larger than {} MB", Replay::MOST_TUNING_MEGABYTES)]
    TuningSize,
    #[error("its {0} are not in order of tick")]
    Order(&'static str),
    #[error("tick {tick} has {count} commands, and the limit is {}", Replay::MOST_COMMANDS_A_TICK)]
    Crowded { tick: u32, count: usize },
    #[error("in the {0}: {1}")]
    Field(&'static str, serde_json::Error),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no mode {0:?}")]
    Mode(String),
    #[error("{0} has no rules {1:?}")]
    RuleSet(&'static str, String),
    #[error("it is of a stage that this release lacks")]
    Stage,
    #[error("its rule set is no longer played, so it can only be shown as a replay")]
    Retired,
    #[error("newer rules (version {0}) recorded it")]
    NewerRules(u32),
}

/// The tick at which a command was applied, its age, and the command.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Recorded<C>(pub Tick, pub Ticks, pub C);

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// The game's length in seconds.
    pub t: f64,
    pub outcome: Outcome,
    pub hash: String,
    #[serde(flatten)]
    pub tally: Tally,
}

impl Replay {
    pub const VERSION: u32 = 1;
    pub(super) const MOST_MEGABYTES: u64 = 32;
    /// This leaves room for the largest level beside its mode's tuning.
    const MOST_TUNING_MEGABYTES: usize = 2;
    const MOST_RESULT_KILOBYTES: usize = 4;
    /// No game is longer than a day.
    pub const MOST_SECONDS: f64 = 86_400.0;
    /// This is far more than ten fingers can give, and it bounds the work of a tick.
    pub const MOST_COMMANDS_A_TICK: usize = 256;

    pub fn read(disk: &dyn Disk, path: &Path) -> Result<Self, ReplayError> {
        Self::parse(&disk.read(path, Self::MOST_MEGABYTES)?)
    }

    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        parse_versioned::<Self>(text, Self::VERSION)?.checked()
    }

    /// Checks the limits that do not depend on its mode.
    pub fn checked(self) -> Result<Self, ReplayError> {
        if !(0.0..=Self::MOST_SECONDS).contains(&self.result.t) {
            return Err(ReplayError::Length);
        }
        if bytes_without_layout(&self.tuning) > Self::MOST_TUNING_MEGABYTES << 20 {
            return Err(ReplayError::TuningSize);
        }
        if !self.delays.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            return Err(ReplayError::Order("delays"));
        }
        Ok(self)
    }

    pub fn commands<C: DeserializeOwned>(&self) -> Result<Vec<Recorded<C>>, ReplayError> {
        let commands: Vec<Recorded<C>> =
            serde_json::from_str(self.commands.get()).map_err(|error| ReplayError::Field("commands", error))?;
        if !commands.is_sorted_by_key(|command| command.0) {
            return Err(ReplayError::Order("commands"));
        }
        // Tick 0 never runs, so its commands apply on tick 1.
        let tick = |command: &Recorded<C>| command.0.0.max(1);
        match commands.chunk_by(|a, b| tick(a) == tick(b)).find(|chunk| chunk.len() > Self::MOST_COMMANDS_A_TICK) {
            Some(crowded) => Err(ReplayError::Crowded { tick: tick(&crowded[0]), count: crowded.len() }),
            None => Ok(commands),
        }
    }
}

/// An editor may have indented the file, which must not push it past a limit.
fn bytes_without_layout(json: &RawValue) -> usize {
    json.get().bytes().filter(|byte| !byte.is_ascii_whitespace()).count()
}

/// serde holds a flattened field's whole input in memory, so the size is checked first.
fn small_result<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameResult, D::Error> {
    let text = <&RawValue>::deserialize(deserializer)?;
    if bytes_without_layout(text) > Replay::MOST_RESULT_KILOBYTES << 10 {
        return Err(D::Error::custom(format_args!("result is larger than {} KB", Replay::MOST_RESULT_KILOBYTES)));
    }
    serde_json::from_str(text.get()).map_err(|error| D::Error::custom(format_args!("in the result: {error}")))
}
