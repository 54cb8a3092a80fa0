//! The list of modes.

pub mod alley;
pub mod keep;
pub mod run;
pub mod shrine;
pub mod sky;
