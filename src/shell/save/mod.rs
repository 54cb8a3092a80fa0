//! What is stored: the profile, replays, levels and games in progress. docs/files.md describes them.

mod best;
mod board;
mod folder;
mod merge;
mod missions;
mod mode_progress;
mod old_formats;
mod profile;
mod profile_file;
mod replay;
mod saver;
mod settings;
mod store;
#[cfg(test)]
mod store_tests;
mod waiting;

pub use best::Best;
pub use board::{Entry, Placing, ScoreBoard};
pub use folder::{DataFolder, LEVEL_MEGABYTES};
pub use missions::{MISSIONS_AT_A_TIME, Mission};
pub use mode_progress::{ModeProgress, ProgressFormat, keep_the_greater, keep_the_speeds};
pub use old_formats::upgrade_tuning;
pub use profile::{Profile, ScoredGame};
pub use profile_file::ProfileFile;
pub use replay::{GameId, GameResult, Recorded, Replay, ReplayError};
pub use saver::Trouble;
pub use settings::{GameSpeed, Settings};
pub use store::{Location, Store};
pub use waiting::Revision;
