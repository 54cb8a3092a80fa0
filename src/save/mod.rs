//! What is stored: the profile, replays, levels and games in progress. docs/files.md describes them.

mod disk;
#[cfg(test)]
mod memory_disk;
mod profile;
mod replay;
mod settings;
mod shelf;
mod store;
#[cfg(test)]
mod store_tests;
mod versioned;

pub use disk::{Disk, FileSystem};
#[cfg(test)]
pub use memory_disk::MemoryDisk;
pub use profile::{DAILY, Entry, Placing, Profile, Progress, ScoreBoard, Unfinished};
pub use replay::{Recorded, Replay, Verdict};
pub use settings::{GameSpeed, Settings};
pub use shelf::{LEVEL_MEGABYTES, Recording, Shelf};
pub use store::{Store, Trouble};
pub use versioned::parse_versioned;
