//! The kinds of thing that there are. Their names stand in level files, replays, the profile and hashes.

use serde::{Deserialize, Serialize};

use crate::engine::rules::kinds::kinds;

kinds!(TowerKind {
    Archer = "archer",
    Lantern = "lantern",
    Taiko = "taiko",
    Fox = "fox",
    Fence = "fence",
});

kinds!(
    /// What each can do is in the figures, and no rule names one.
    FoeKind {
        Oni = "oni",
        Imp = "imp",
        Ironclad = "ironclad",
        Saucer = "saucer",
        Breaker = "breaker",
        Daruma = "daruma",
        Chick = "chick",
        Tanuki = "tanuki",
        Giant = "giant",
    }
);

kinds!(PropKind {
    Rock = "rock",
    Tree = "tree",
    Chest = "chest",
});

/// How a tower chooses among the foes in its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The first to have come into range, until it falls or leaves.
    First,
    /// To the shrine, by its own route.
    Nearest,
    Strongest,
    Weakest,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::First, Self::Nearest, Self::Strongest, Self::Weakest];
}

kinds!(
    /// A lasting upgrade, bought with stars.
    Charm {
        /// Archers hit harder.
        Arrows = "arrows",
        /// Lanterns hit harder.
        Embers = "embers",
        /// Taikos reach farther.
        Echo = "echo",
        /// Foxes hit harder.
        Foxfire = "foxfire",
        /// Everything built has more health.
        Timber = "timber",
        /// A fuller purse to start with.
        Fortune = "fortune",
    }
);
