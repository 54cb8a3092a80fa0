//! The kinds of fighter, move, loot, boon, prize and feature. Their names appear in replays, events and hashes.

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
    /// A villager is bewitched, and fights for the oni until he is beaten.
    Villager = "villager",
    Spawner = "spawner",
    Tengu = "tengu",
    Jailer = "jailer",
});

kinds!(
    /// The tuning says what each move does.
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
        /// Boons add this move and the next two to a dodge, a parry and the end of a chain.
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
        /// The attack of a fire grate.
        Flare = "flare",
        /// The damage of falling into a pit.
        Fall = "fall",
        /// Boons add this move and the next to the samurai's third blow and to his flash.
        Crescent = "crescent",
        Firework = "firework",
        /// The damage of being alight.
        Burn = "burn",
        Gale = "gale",
        Quills = "quills",
        Swoop = "swoop",
        Backswoop = "backswoop",
        Hook = "hook",
        Crush = "crush",
        Flail = "flail",
        Cages = "cages",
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
    Embers = "embers",
    Frost = "frost",
    Wildfire = "wildfire",
    Reach = "reach",
    Wave = "wave",
    Vortex = "vortex",
    Echo = "echo",
    Moon = "moon",
    Fan = "fan",
    Bodkin = "bodkin",
    Monsoon = "monsoon",
    Powder = "powder",
    Swift = "swift",
    Beads = "beads",
    Foxfire = "foxfire",
    Hail = "hail",
    Oil = "oil",
    Mallet = "mallet",
    Daruma = "daruma",
});

kinds!(
    /// What lies behind a gate.
    Prize {
        Boon = "boon",
        Health = "health",
        /// A harder fight, for a boon and health.
        Trial = "trial",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FeatureKind {
    /// Cover stops walkers, shots and charges.
    Cover,
    /// No one walks into a pit, but anyone can be knocked into one.
    Pit,
    Grate,
    Spring,
    /// The bell is cover that dazes whoever charges into it.
    Bell,
}

impl FighterKind {
    pub fn is_hero(self) -> bool {
        matches!(self, Self::Samurai | Self::Archer)
    }

    /// Freed villagers flee from elites.
    pub fn is_elite(self) -> bool {
        self == Self::Elite || self.is_a_boss()
    }

    pub fn is_a_boss(self) -> bool {
        matches!(self, Self::Lord | Self::Tengu | Self::Jailer)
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
