//! What is stored: the profile and replays. docs/files.md describes both.

mod profile;
mod replay;
mod store;
#[cfg(test)]
mod store_tests;
mod text_file;

pub use profile::{Entry, Placing, Profile, ScoreBoard, Settings, Unfinished};
pub use replay::{Recorded, Replay, Verdict};
pub use store::{Store, Trouble};
pub use text_file::read_text;
