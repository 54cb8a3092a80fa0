//! What is stored: the profile, replays, levels and games in progress. docs/files.md describes them.

mod profile;
mod replay;
mod shelf;
mod store;
#[cfg(test)]
mod store_tests;
mod text_file;

pub use profile::{Entry, Placing, Profile, Progress, ScoreBoard, Settings, Unfinished};
pub use replay::{Recorded, Replay, Verdict};
pub use shelf::read_level;
pub use store::{Store, Trouble};
pub use text_file::{parse_versioned, read_text};
