//! What the profile holds of Oni Keep besides its boards.

use serde::{Deserialize, Serialize};

use super::rules::OniKeep;
use crate::shell::save::ModeProgress;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// How many ranks have been won, by either hero. The plain climb is the first.
    pub ranks_won: u32,
}

impl Progress {
    pub fn earned(game: &OniKeep) -> Self {
        Self { ranks_won: if game.has_taken_the_keep() { game.rank() + 1 } else { 0 } }
    }
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        self.ranks_won = self.ranks_won.max(earned.ranks_won);
    }
}
