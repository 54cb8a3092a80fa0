//! What a mode that is one long game, in stages, adds to the app. Such a game is kept as it goes.

use super::registry::Board;
use super::stress::Stress;

pub struct Quest {
    pub stages: u32,
    /// Its heaviest scene.
    pub stress: fn(Board) -> Stress,
}

impl Quest {
    /// Where its figures name a stage that is to be played alone.
    pub const ONLY_STAGE: &str = "only_stage";
}
