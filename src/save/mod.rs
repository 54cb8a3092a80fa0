//! What is stored: the profile, replays, levels and games in progress. docs/files.md describes them.

mod best;
mod disk;
#[cfg(test)]
mod memory_disk;
mod profile;
mod profile_file;
mod replay;
mod settings;
mod shelf;
mod store;
#[cfg(test)]
mod store_tests;
mod versioned;
mod waiting;

pub use best::Best;
pub use disk::{Disk, FileSystem};
#[cfg(test)]
pub use memory_disk::MemoryDisk;
pub use profile::{DAILY, Entry, GameId, Placing, Profile, Progress, ScoreBoard, ScoredGame};
pub use replay::{Recorded, Replay, Verdict};
pub use settings::{GameSpeed, Settings};
pub use shelf::{LEVEL_MEGABYTES, Shelf};
pub use store::{Store, Trouble};
pub use versioned::parse_versioned;
pub use waiting::Revision;
