//! The tuning of the boons that change a move, and of the ailments that some of them inflict.

use serde::Deserialize;

use crate::engine::sim::{Degrees, Seconds};
use crate::modes::keep::rules::kinds::{FighterKind, MoveKind};

/// What a boon does to some of the hero's moves. Several may change one move, in any order.
#[derive(Deserialize)]
#[serde(default)]
pub struct Technique {
    /// The only hero who is offered it.
    pub hero: Option<FighterKind>,
    pub moves: Vec<MoveKind>,
    /// These multiply the damage, the ground that is covered, the wind-up and the recovery, and the cost.
    pub damage: f32,
    pub size: f32,
    pub time: f64,
    pub energy: f32,
    /// The rest replace the move's own values.
    pub knock: Option<f32>,
    pub spread: Option<Degrees>,
    pub count: Option<u32>,
    pub pierces: Option<bool>,
    pub fan: Option<u32>,
    pub inflicts: Option<Ailment>,
    pub then: Option<MoveKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ailment {
    Burn,
    Chill,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Ailments {
    pub lasts: Seconds,
    /// A burning foe takes the move `burn` this often.
    pub burn_every: Seconds,
    /// A chilled foe walks and winds up at this share of its speed.
    pub chilled_speed: f32,
}

impl Default for Technique {
    fn default() -> Self {
        Self {
            hero: None,
            moves: Vec::new(),
            damage: 1.0,
            size: 1.0,
            time: 1.0,
            energy: 1.0,
            knock: None,
            spread: None,
            count: None,
            pierces: None,
            fan: None,
            inflicts: None,
            then: None,
        }
    }
}
