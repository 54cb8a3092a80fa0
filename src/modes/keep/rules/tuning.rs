//! The form of `assets/keep/tuning.toml`. Lengths are metres, and speeds are metres a second.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ground::Feature;
use super::kinds::{Boon, FighterKind, LootKind, MoveKind};
use crate::engine::sim::{Degrees, Seconds};

#[derive(Deserialize)]
pub struct Tuning {
    pub combat: Combat,
    pub dodge: Dodge,
    pub loot: LootTuning,
    pub ground: GroundTuning,
    pub rewards: Rewards,
    pub boons: BTreeMap<Boon, f32>,
    pub moves: BTreeMap<MoveKind, Move>,
    pub breeds: BTreeMap<FighterKind, FighterTuning>,
    pub stages: Vec<Stage>,
    /// From 1. The app adds it, to play that stage alone.
    #[serde(default)]
    pub only_stage: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Combat {
    /// How long a press waits for the hero to be able to obey it.
    pub buffer: Seconds,
    /// How long three hits running leave their victim free of hit-stun, once the third's has passed.
    pub respite: Seconds,
    /// A guard that is raised sooner than this after the last cannot parry.
    pub parry_rest: Seconds,
    pub parry_stun: Seconds,
    pub crash_stun: Seconds,
    pub bell_stun: Seconds,
    /// What damage is multiplied by.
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
    /// From its start.
    pub safety: Seconds,
    /// From its end to the next.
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
    /// What damage and speed are multiplied by.
    pub fury: f32,
    pub haste: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct GroundTuning {
    pub grate_period: Seconds,
    /// The health that a spring holds, and how long it takes to give one point of it.
    pub spring_water: u32,
    pub spring_sip: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rewards {
    pub parry: u32,
    pub stage: u32,
    /// For each that is left at the end of a stage.
    pub second: u32,
    pub health: u32,
    /// What excellent, good and pass ask for.
    pub score_ranks: [u32; 3],
    /// Of blows parried or dodged.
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
    pub knock: f32,
    #[serde(default)]
    pub energy: f32,
    /// It can be neither guarded nor parried.
    #[serde(default)]
    pub breaks_guard: bool,
    /// The next of its chain.
    #[serde(default)]
    pub next: Option<MoveKind>,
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
    /// Its maker runs it. A reckless one crashes into whatever ends it early.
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
    /// It comes down on its target's place, over any cover. All but the first of `count` fall around that.
    Spot {
        reach: f32,
        radius: f32,
        flight: Seconds,
        count: u32,
    },
    /// It lies in wait, and holds whoever it catches for `holds`.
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
    /// A hero's are its attack and its two skills. A foe goes round the first list, and on to the others as it is
    /// worn down.
    #[serde(default)]
    pub moves: Vec<Vec<MoveKind>>,
    /// From one of its attacks until it wants another turn.
    #[serde(default)]
    pub rest: Seconds,
    /// How far from the hero it waits for that.
    #[serde(default)]
    pub standoff: f32,
    #[serde(default)]
    pub reply: Reply,
}

/// Each fighter has its own, for boons and batches to change.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub health: u32,
    pub radius: f32,
    pub speed: f32,
    /// In a second.
    pub turns: Degrees,
    /// The shares of a blow that its armour and its guard stop.
    pub armour: f32,
    pub guard: f32,
    /// How long a fresh guard parries.
    pub parry: Seconds,
    pub poise: Poise,
    /// Energy a second.
    pub spirit: f32,
    /// The shares that it adds to every blow, and to one on an exposed foe.
    pub might: f32,
    pub cunning: f32,
    /// What comes down where it begins a dodge, where it parries, and on whoever the end of its chain hits first.
    pub on_dodge: Option<MoveKind>,
    pub on_parry: Option<MoveKind>,
    pub on_finisher: Option<MoveKind>,
    /// Health for each foe that it fells.
    pub thirst: u32,
    /// For felling it.
    pub points: u32,
}

/// When blows neither stun it nor move it.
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

#[derive(Deserialize)]
pub struct Stage {
    pub time_limit: Seconds,
    /// The share that is added to its foes' health and damage, and how much more each batch of an arena has.
    pub strength: f32,
    pub growth: f32,
    pub arenas: Vec<Arena>,
}

#[derive(Deserialize)]
pub struct Arena {
    pub goal: Goal,
    pub ground: Vec<Feature>,
    /// Who is there from the start.
    #[serde(default)]
    pub posted: Vec<PostedFoe>,
    /// The last repeats.
    pub batches: Vec<Vec<FighterKind>>,
    /// A batch comes this long after the last, or once no more than `lull` foes are left, but never into a `crowd`.
    pub every: Seconds,
    pub lull: u32,
    pub crowd: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct PostedFoe {
    pub kind: FighterKind,
    pub at: [f32; 2],
    #[serde(default)]
    pub asleep: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Defeat(u32),
    Survive(Seconds),
    Spawners,
    Free(u32),
    Boss,
}

impl Shape {
    /// How far from its maker it can hit.
    pub fn range(self) -> f32 {
        match self {
            Self::Arc { reach, step, .. } => reach + step,
            Self::Rush { reach, .. } | Self::Shot { reach, .. } => reach,
            Self::Spot { reach, radius, .. } | Self::Trap { reach, radius, .. } => reach + radius,
        }
    }

    /// A blow from above or below has no side to come from.
    pub fn is_level(self) -> bool {
        !matches!(self, Self::Spot { .. } | Self::Trap { .. })
    }
}
