//! The structure of the `invasion` table of `assets/sky/tuning.toml`, which explains each value.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::field::Area;
use super::kinds::{Kind, MountKind};
use crate::engine::sim::{Degrees, Metres, Seconds};

#[derive(Clone, Debug, Deserialize)]
pub struct Tuning {
    pub lives: u8,
    pub hits_per_multiplier: u32,
    pub least_clear: Seconds,
    pub kinds: BTreeMap<Kind, KindTuning>,
    pub cone: ConeTuning,
    pub link_pause: Seconds,
    pub pauses: Pauses,
    pub across: f32,
    pub abduction: Abduction,
    pub gold: Gold,
    pub damage: Damage,
    pub beyond: Beyond,
    pub ranks: Ranks,
    pub wide: Layout,
    pub upright: Layout,
    pub formations: BTreeMap<String, Vec<[f32; 3]>>,
    pub ships: Vec<ShipTuning>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct KindTuning {
    pub width: Metres,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ConeTuning {
    pub length: f32,
    pub half_angle: Degrees,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Pauses {
    pub before_a_round: Seconds,
    pub before_a_ship: Seconds,
    pub empty_sky: Seconds,
    pub after_a_ship: Seconds,
    pub dawn: Seconds,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Abduction {
    pub lift: Seconds,
    pub rescues_per_life: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Gold {
    pub speed: f32,
    pub slow_for: Seconds,
    pub slow_rate: f64,
    pub wide_for: Seconds,
    pub wide_cone: ConeTuning,
    pub rockets: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Damage {
    pub turret: u8,
    pub weak_point: u8,
    pub per_link: u8,
    pub breaks_up_after: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Beyond {
    pub repeats: u32,
    pub speed_per_round: f32,
    pub most_extra_speed: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ranks {
    pub round: [u32; 3],
    pub chain: [u32; 3],
    pub score: [u32; 3],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Layout {
    pub sky: Area,
    pub open: Area,
    pub middle: f32,
    pub pace: f32,
    pub ship: f32,
    pub jetty: f32,
    pub hover: f32,
    pub lantern_speed: f32,
    pub escorts_from: [[f32; 2]; 3],
}

#[derive(Clone, Debug, Deserialize)]
pub struct ShipTuning {
    pub health: u16,
    pub points: u16,
    pub sway: f32,
    pub period: Seconds,
    pub open_for: Seconds,
    pub escort: u8,
    pub mounts: Vec<(MountKind, f32, f32)>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Round {
    #[serde(default)]
    pub waves: Vec<String>,
    #[serde(default)]
    pub in_order: bool,
    pub ship: Option<usize>,
    pub kinds: Vec<Kind>,
    pub speed: f32,
    pub pause: Seconds,
    pub lantern_pause: Option<Seconds>,
    pub abductor_every: Option<u8>,
    pub gold_every: Option<u8>,
}

impl Tuning {
    /// The last round of the story.
    pub fn last_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    /// Rounds count from 1. One after the last repeats an earlier one, and this gives that one's number.
    pub fn repeated(&self, round: u32) -> u32 {
        let (last, repeats) = (self.last_round(), self.beyond.repeats);
        if round > last { last + 1 - repeats + (round - last - 1) % repeats } else { round }
    }

    pub fn round(&self, round: u32) -> &Round {
        &self.rounds[self.repeated(round) as usize - 1]
    }

    pub fn speed(&self, round: u32) -> f32 {
        let extra = self.beyond.speed_per_round * round.saturating_sub(self.last_round()) as f32;
        self.round(round).speed + extra.min(self.beyond.most_extra_speed)
    }
}
