//! The kinds of thing that there are. Their names stand in replays, events and hashes.

use crate::engine::rules::kinds::kinds;

kinds!(FighterKind {
    Samurai = "samurai",
    Archer = "archer",
    Club = "club",
    Shield = "shield",
    Thrower = "thrower",
    Charger = "charger",
    Elite = "elite",
    Lord = "lord",
    /// Bewitched, he fights for the oni until he is beaten.
    Villager = "villager",
    Spawner = "spawner",
});

kinds!(
    /// What each does is in the figures.
    MoveKind {
        Cut = "cut",
        Backcut = "backcut",
        Cleave = "cleave",
        Whirl = "whirl",
        Flash = "flash",
        Arrow = "arrow",
        Snapshot = "snapshot",
        Pierce = "pierce",
        Volley = "volley",
        Snare = "snare",
        /// What boons add to a dodge, a parry and the end of a chain.
        Gust = "gust",
        Shockwave = "shockwave",
        Thunder = "thunder",
        Bash = "bash",
        Jab = "jab",
        Pelt = "pelt",
        Lob = "lob",
        Charge = "charge",
        Sweep = "sweep",
        Backsweep = "backsweep",
        Lunge = "lunge",
        Hoe = "hoe",
        Maul = "maul",
        Quake = "quake",
        Gore = "gore",
        Firefall = "firefall",
        Cyclone = "cyclone",
        /// A grate's.
        Flare = "flare",
        /// A pit's.
        Fall = "fall",
    }
);

kinds!(LootKind {
    Healing = "healing",
    Energy = "energy",
    Fury = "fury",
    Haste = "haste",
});

kinds!(Boon {
    Edge = "edge",
    Heart = "heart",
    Wind = "wind",
    Spirit = "spirit",
    Mirror = "mirror",
    Thirst = "thirst",
    Shadow = "shadow",
    Iron = "iron",
    Storm = "storm",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FeatureKind {
    /// Stops feet, shots and charges.
    Cover,
    /// No one walks over its ledge, but anyone can be knocked over it.
    Pit,
    Grate,
    Spring,
    /// Cover that dazes whoever charges into it.
    Bell,
}

impl FighterKind {
    pub fn is_hero(self) -> bool {
        matches!(self, Self::Samurai | Self::Archer)
    }

    /// More than a villager dares to face.
    pub fn is_elite(self) -> bool {
        matches!(self, Self::Elite | Self::Lord)
    }
}

impl FeatureKind {
    pub fn stops_feet(self) -> bool {
        self.stops_shots() || self == Self::Pit
    }

    pub fn stops_shots(self) -> bool {
        matches!(self, Self::Cover | Self::Bell)
    }
}
