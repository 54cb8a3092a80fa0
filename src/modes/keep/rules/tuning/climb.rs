//! The tuning of a climb: its stages and their arenas, the gates between those, and its ranks.

use serde::Deserialize;

use crate::engine::sim::Seconds;
use crate::modes::keep::rules::ground::Feature;
use crate::modes::keep::rules::kinds::{FighterKind, Prize};

#[derive(Deserialize)]
pub struct Stage {
    pub time_limit: Seconds,
    /// `strength` is the share that is added to the foes' health and damage. Each further batch of an arena adds
    /// `growth`.
    pub strength: f32,
    pub growth: f32,
    /// The arenas that every climb has. Between the first `dealt_at` of them and the rest come `dealt` from the `pool`.
    #[serde(default)]
    pub arenas: Vec<Arena>,
    #[serde(default)]
    pub pool: Vec<Arena>,
    #[serde(default)]
    pub dealt: u32,
    #[serde(default)]
    pub dealt_at: u32,
    /// The bag from which batches are dealt, in an arena that has none of its own.
    #[serde(default)]
    pub foes: Vec<FighterKind>,
    /// How many boons the hero starts with if the stage is played alone. The default is one for each stage before it.
    pub boons_alone: Option<u32>,
}

impl Stage {
    pub fn every_arena(&self) -> impl Iterator<Item = &Arena> {
        self.arenas.iter().chain(&self.pool)
    }
}

#[derive(Deserialize)]
pub struct Arena {
    pub goal: Goal,
    pub ground: Vec<Feature>,
    /// The foes that are in the arena from the start.
    #[serde(default)]
    pub posted: Vec<PostedFoe>,
    /// The groups of foes that arrive one after another. The last batch repeats.
    #[serde(default)]
    pub batches: Vec<Vec<FighterKind>>,
    /// How many more foes are dealt to each batch, from the bag `foes` or else from the stage's.
    #[serde(default)]
    pub dealt: Vec<u32>,
    #[serde(default)]
    pub foes: Vec<FighterKind>,
    /// A batch comes this long after the last, or once no more than `lull` foes are left. None comes while there are
    /// `crowd` foes or more.
    pub every: Seconds,
    pub lull: u32,
    pub crowd: u32,
    /// Its place in its stage's pool, from 1. An arena that every climb has is 0.
    #[serde(skip)]
    pub id: usize,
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

#[derive(Deserialize)]
pub struct Gates {
    /// A bag of the pairs of prizes that two gates may show.
    pub pairs: Vec<[Prize; 2]>,
    /// What the gate of health adds to the hero's full health. It also heals him wholly.
    pub health: u32,
    /// A trial adds this to the stage's `strength`, and a guard. Winning it gives both the other prizes.
    pub trial_strength: f32,
    pub trial_guard: PostedFoe,
}

/// What one rank adds to those below it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RankTuning {
    /// The share that is added to the score.
    pub bonus: f32,
    /// This is added to every stage's `strength`.
    pub strength: f32,
    /// How many more foes are dealt to each batch.
    pub more_foes: u32,
    /// The shares that are taken off the foes' rests, off what heals the hero, and off the time limits.
    pub less_rest: f64,
    pub less_healing: f32,
    pub less_time: f64,
    /// A foe that is posted in every arena of a pool.
    pub guard: Option<PostedFoe>,
}
