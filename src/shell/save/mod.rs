//! What is stored: the profile, replays, levels and games in progress. docs/files.md describes them.

mod best;
mod folder;
mod profile;
mod profile_file;
mod replay;
mod settings;
mod store;
#[cfg(test)]
mod store_tests;
mod waiting;

pub use best::Best;
pub use folder::{DataFolder, LEVEL_MEGABYTES};
pub use profile::{DAILY, Entry, GameId, Placing, Profile, Progress, ScoreBoard, ScoredGame};
pub use replay::{GameResult, Recorded, Replay};
pub use settings::{GameSpeed, Settings};
pub use store::{Store, Trouble};
pub use waiting::Revision;
