//! Everything that leaves the device or comes to it: codes, pictures and backups. docs/friends.md describes them.

pub mod arrival;
pub mod backup;
pub mod challenge;
pub mod code;
mod commands;
pub mod menus;
pub mod message;
mod poster;
mod still;
