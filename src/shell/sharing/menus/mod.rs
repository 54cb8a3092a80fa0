//! The screens for sharing, for what arrives, and for backups.

pub mod backup_page;
pub mod friends;
pub mod invitation;
pub mod level_page;
pub mod own_levels;
mod page;
pub mod share;
