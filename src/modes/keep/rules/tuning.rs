//! The structure of `assets/keep/tuning.toml`. Lengths are metres, and speeds are metres a second.

mod boons;
mod climb;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::kinds::{Boon, FighterKind, LootKind, MoveKind};
use crate::engine::sim::{Degrees, Seconds};
pub use boons::{Ailment, Ailments, Technique};
pub use climb::{Arena, Gates, Goal, PostedFoe, RankTuning, Stage};

pub type Moves = BTreeMap<MoveKind, Move>;

#[derive(Deserialize)]
pub struct Tuning {
    pub combat: Combat,
    pub dodge: Dodge,
    pub loot: LootTuning,
    pub ground: GroundTuning,
    pub rewards: Rewards,
    /// The amounts of the boons that change the hero's traits. Only these and the `techniques` are offered.
    pub boons: BTreeMap<Boon, f32>,
    #[serde(default)]
    pub techniques: BTreeMap<Boon, Technique>,
    /// The boons that build on others. Each is offered only to a hero who has one of those.
    #[serde(default)]
    pub pairs: BTreeMap<Boon, Vec<Boon>>,
    pub ailments: Option<Ailments>,
    pub moves: Moves,
    pub breeds: BTreeMap<FighterKind, FighterTuning>,
    pub stages: Vec<Stage>,
    /// With none, an arena has one gate, and nothing lies behind it.
    pub gates: Option<Gates>,
    /// How long the scene after the last stage lasts.
    pub ending: Option<Seconds>,
    #[serde(default)]
    pub ranks: Vec<RankTuning>,
    /// How many of the `ranks` apply. The app adds it.
    #[serde(default)]
    pub rank: u32,
    /// From 1. The app adds it, to play that stage alone.
    #[serde(default)]
    pub only_stage: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Combat {
    /// How long a press waits for the hero to be able to obey it.
    pub buffer: Seconds,
    /// How long a fighter is immune to hit-stun after three hits in a row, counted from the end of the third hit's
    /// stun.
    pub respite: Seconds,
    /// A guard that is raised sooner than this after the last cannot parry.
    pub parry_rest: Seconds,
    pub parry_stun: Seconds,
    pub crash_stun: Seconds,
    pub bell_stun: Seconds,
    /// These three multiply the damage of a blow on a back, on a sleeper and on a weak point.
    pub back: f32,
    pub sleeper: f32,
    pub weak_point: f32,
    pub energy_for_a_hit: f32,
    pub energy_for_a_parry: f32,
    /// The health that going through a door restores.
    pub mending: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Dodge {
    pub length: f32,
    pub lasts: Seconds,
    /// How long the fighter is invulnerable, from the start of the dodge.
    pub safety: Seconds,
    /// The time from the end of one dodge until the next can begin.
    pub rest: Seconds,
}

#[derive(Deserialize)]
pub struct LootTuning {
    /// One foe in this many drops something.
    pub rarity: u32,
    pub bag: Vec<LootKind>,
    pub lasts: Seconds,
    pub healing: u32,
    pub energy: f32,
    pub boost_lasts: Seconds,
    /// `fury` multiplies damage, and `haste` multiplies speed.
    pub fury: f32,
    pub haste: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct GroundTuning {
    pub grate_period: Seconds,
    /// The health that a spring holds, and how long it takes to give one point of it.
    pub spring_water: u32,
    pub spring_sip: Seconds,
    /// The width and the depth of the triangle that is cut off each near corner, where the player's thumbs lie.
    pub corner: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rewards {
    pub parry: u32,
    pub stage: u32,
    /// The points for each second, and for each point of `health`, that is left at the end of a stage.
    pub second: u32,
    pub health: u32,
    /// The lowest scores that earn excellent, good and pass.
    pub score_ranks: [u32; 3],
    /// The fewest blows parried or dodged that earn excellent, good and pass.
    pub evasion_ranks: [u32; 3],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Move {
    pub windup: Seconds,
    pub active: Seconds,
    pub recovery: Seconds,
    pub shape: Shape,
    pub damage: u32,
    pub stun: Seconds,
    /// A negative knock pulls its victim in.
    pub knock: f32,
    #[serde(default)]
    pub energy: f32,
    /// Whether the move can be neither guarded nor parried.
    #[serde(default)]
    pub breaks_guard: bool,
    /// The move that follows this one in a chain.
    #[serde(default)]
    pub next: Option<MoveKind>,
    /// How many more shots fly on each side of the first.
    #[serde(default)]
    pub fan: u32,
    pub inflicts: Option<Ailment>,
    /// A shot that flies on from the blow, or a spot that is struck where the blow ends.
    pub then: Option<MoveKind>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// A swing, after a step of up to `step` towards its target.
    Arc {
        reach: f32,
        spread: Degrees,
        step: f32,
    },
    /// The attacker runs along a lane. A reckless rush crashes into whatever ends it early.
    Rush {
        reach: f32,
        width: f32,
        reckless: bool,
    },
    Shot {
        reach: f32,
        speed: f32,
        pierces: bool,
    },
    /// A missile falls on the target's position, over any cover. If `count` is more than one, the others fall around
    /// it.
    Spot {
        reach: f32,
        radius: f32,
        flight: Seconds,
        count: u32,
    },
    /// A trap lies on the ground for `lasts`, and holds whoever it catches for `holds`.
    Trap {
        reach: f32,
        radius: f32,
        lasts: Seconds,
        holds: Seconds,
    },
}

#[derive(Deserialize)]
pub struct FighterTuning {
    #[serde(flatten)]
    pub traits: Traits,
    /// A hero has one list: its attack and its two skills. A foe cycles through its first list, and goes on to the
    /// others as it loses health.
    #[serde(default)]
    pub moves: Vec<Vec<MoveKind>>,
    /// The time from one of a foe's attacks until it wants another turn.
    #[serde(default)]
    pub rest: Seconds,
    /// How far from the hero a foe waits for its turn.
    #[serde(default)]
    pub standoff: f32,
    #[serde(default)]
    pub reply: Reply,
}

/// A fighter's stats. Each fighter has its own copy, which boons and stronger batches change.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub health: u32,
    pub radius: f32,
    pub speed: f32,
    /// How far the fighter can turn in a second.
    pub turns: Degrees,
    /// The shares of a blow that the fighter's armour and its guard stop.
    pub armour: f32,
    pub guard: f32,
    /// How long a fresh guard parries.
    pub parry: Seconds,
    pub poise: Poise,
    /// The energy that the fighter regains in a second.
    pub spirit: f32,
    /// `might` is the share that is added to every blow, and `cunning` the share that is added to one on an exposed
    /// foe.
    pub might: f32,
    pub cunning: f32,
    /// The moves that boons trigger: where the fighter begins a dodge, where it parries, and on the first foe that the
    /// end of its chain hits.
    pub on_dodge: Option<MoveKind>,
    pub on_parry: Option<MoveKind>,
    pub on_finisher: Option<MoveKind>,
    /// The health that the fighter regains for each foe that it defeats.
    pub thirst: u32,
    /// The shares that are added to a blow on a burning foe and on a chilled one.
    pub on_the_burning: f32,
    pub on_the_chilled: f32,
    /// The share of its health with which the fighter gets up again, once in a climb.
    pub second_life: f32,
    /// The points for defeating this fighter.
    pub points: u32,
}

/// When a fighter is immune to stun and knock-back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Poise {
    #[default]
    Never,
    Attacking,
    Always,
}

/// What a foe does when it is attacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    #[default]
    Trade,
    Guard,
    Dodge,
}

impl Shape {
    /// How far from the attacker the move can hit.
    pub fn range(self) -> f32 {
        match self {
            Self::Arc { reach, step, .. } => reach + step,
            Self::Rush { reach, .. } | Self::Shot { reach, .. } => reach,
            Self::Spot { reach, radius, .. } | Self::Trap { reach, radius, .. } => reach + radius,
        }
    }

    /// Whether the blow travels along the ground. One from above or below cannot hit a back.
    pub fn is_level(self) -> bool {
        !matches!(self, Self::Spot { .. } | Self::Trap { .. })
    }
}
