//! What Invasion teaches, and the record of what a player has been taught.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::rules::invasion::{Invasion, Kind};
use crate::engine::rules::kinds::kinds;
use crate::shell::save::ModeProgress;

kinds!(Topic {
    Tapping = "tapping",
    Chains = "chains",
    Waiting = "waiting",
    Lives = "lives",
    Streak = "streak",
    Lantern = "lantern",
    Shielded = "shielded",
    Splitter = "splitter",
    Abductor = "abductor",
    Gold = "gold",
    Mounts = "mounts",
    Wreckage = "wreckage",
});

pub type Topics = BTreeSet<Topic>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// These are kept as names, so that those of a later release are not lost.
    taught: BTreeSet<String>,
}

impl Topic {
    /// Whether the lesson stops the clock for it.
    pub fn is_basic(self) -> bool {
        self <= Self::Waiting
    }

    /// The first of a common kind may have come while something else was being taught, so it takes a second.
    fn has_come_up_in(self, game: &Invasion) -> bool {
        match self {
            Self::Tapping => game.score().hits > 0,
            Self::Chains | Self::Waiting | Self::Lives => game.round() > 1,
            Self::Streak => game.round() > 3,
            Self::Lantern => game.launched(Kind::Lantern) > 1,
            Self::Shielded => game.launched(Kind::Shielded) > 1,
            Self::Splitter => game.launched(Kind::Splitter) > 1,
            Self::Abductor => game.launched(Kind::Abductor) > 1,
            Self::Gold => game.launched(Kind::Gold) > 0,
            Self::Mounts | Self::Wreckage => game.ships_sunk() > 0,
        }
    }
}

impl Progress {
    pub fn earned(game: &Invasion) -> Self {
        Self {
            taught: Topic::ALL
                .into_iter()
                .filter(|topic| topic.has_come_up_in(game))
                .map(|topic| topic.name().into())
                .collect(),
        }
    }

    pub fn untaught(&self) -> Topics {
        Topic::ALL.into_iter().filter(|topic| !self.taught.contains(topic.name())).collect()
    }
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        self.taught.extend(earned.taught.iter().cloned());
    }
}
