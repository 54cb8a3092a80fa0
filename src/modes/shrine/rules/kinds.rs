//! The kinds of tower, foe, prop and upgrade. Their names appear in level files, replays, the profile and hashes.

use crate::engine::rules::kinds::kinds;

kinds!(TowerKind {
    Archer = "archer",
    Lantern = "lantern",
    Taiko = "taiko",
    Fox = "fox",
    Fence = "fence",
});

kinds!(
    /// What a tower of the top tier can become. The tuning says what each does.
    Fork {
        Volley = "volley",
        Matchlock = "matchlock",
        Wildfire = "wildfire",
        Fireworks = "fireworks",
        Thunder = "thunder",
        Festival = "festival",
        Ninetails = "ninetails",
        Moon = "moon",
    }
);

impl Fork {
    pub fn kind(self) -> TowerKind {
        match self {
            Self::Volley | Self::Matchlock => TowerKind::Archer,
            Self::Wildfire | Self::Fireworks => TowerKind::Lantern,
            Self::Thunder | Self::Festival => TowerKind::Taiko,
            Self::Ninetails | Self::Moon => TowerKind::Fox,
        }
    }
}

/// Which tower something is, or would be. A fork counts as the top tier, and tiers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    pub kind: TowerKind,
    pub tier: usize,
    pub fork: Option<Fork>,
}

impl Design {
    pub const TOP_TIER: usize = 2;

    pub fn plain(kind: TowerKind, tier: usize) -> Self {
        Self { kind, tier, fork: None }
    }

    pub fn forked(fork: Fork) -> Self {
        Self { kind: fork.kind(), tier: Self::TOP_TIER, fork: Some(fork) }
    }
}

kinds!(Power {
    Cut = "cut",
    Ward = "ward",
});

kinds!(
    /// What a player is given hints about, in any level, until they have tried it once.
    Novelty {
        Cut = "cut",
        Ward = "ward",
        Fork = "fork",
    }
);

impl Power {
    pub fn novelty(self) -> Novelty {
        match self {
            Self::Cut => Novelty::Cut,
            Self::Ward => Novelty::Ward,
        }
    }
}

kinds!(
    /// The tuning says what each kind of foe can do, and no rule names a kind.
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

kinds!(
    /// How a tower chooses among the foes in its range.
    Aim {
        /// The tower keeps to the first foe that came into range, until that foe dies or leaves.
        First = "first",
        /// The tower attacks the foe that has the least of its route left to walk.
        Nearest = "nearest",
        Strongest = "strongest",
        Weakest = "weakest",
    }
);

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
        /// The player starts with more coins.
        Fortune = "fortune",
    }
);
