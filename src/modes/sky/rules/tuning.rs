//! The structure of `assets/sky/tuning.toml`, which explains each value.

use serde::Deserialize;

use super::invasion;
use crate::engine::sim::{Acceleration, Degrees, Metres, Seconds, Speed};
use crate::world::sim::SaucerKind;

#[derive(Clone, Debug, Deserialize)]
pub struct Tuning {
    pub lives: u8,
    pub gravity: Acceleration,
    pub grace: Seconds,
    pub afterthought: Seconds,
    pub kinds: ByKind<KindTuning>,
    pub scoring: Scoring,
    pub pauses: Pauses,
    pub fairness: Fairness,
    pub formation: Formation,
    pub beyond: Beyond,
    pub ranks: RankTuning,
    pub rounds: Vec<Difficulty>,
    /// A replay of Classic need not have this.
    pub invasion: Option<invasion::tuning::Tuning>,
    /// This comes from the game's setup, and not from the file.
    #[serde(default)]
    pub field: invasion::Field,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ByKind<T> {
    blue: T,
    yellow: T,
    red: T,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct KindTuning {
    pub width: Metres,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Scoring {
    pub fast: Speed,
    pub hits_per_multiplier: u32,
    pub highest_multiplier: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Pauses {
    pub first: Seconds,
    pub between_rounds: Seconds,
    pub least_per_saucer: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Fairness {
    pub ceiling: Metres,
    pub least_open: Seconds,
    pub apart: Metres,
    pub open: Vec<OpenBox>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct OpenBox {
    pub half_width: Metres,
    pub heights: [Metres; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Formation {
    pub spacing: Metres,
    pub stagger: Metres,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Beyond {
    pub speed_per_round: Speed,
    pub most_extra_speed: Speed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct RankTuning {
    pub round: [u32; 3],
    pub aim: [u32; 3],
    pub score: [u32; 3],
    pub proven_aim: u32,
    pub flawless: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Difficulty {
    pub mix: ByKind<u8>,
    pub trials: Trials,
    pub together: u8,
    pub pause: Seconds,
    pub height: [Metres; 2],
    pub speed: [Speed; 2],
    pub angle: [Degrees; 2],
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Trials {
    pub single: u8,
    pub crossing: u8,
    pub volley: u8,
    pub formation: u8,
}

impl Tuning {
    /// Rounds count from 1.
    pub fn difficulty(&self, round: u32) -> Difficulty {
        let tuned = (round as usize).min(self.rounds.len());
        let extra = self.beyond.speed_per_round * f64::from(round - tuned as u32);
        let (extra, difficulty) = (Speed(extra.0.min(self.beyond.most_extra_speed.0)), self.rounds[tuned - 1]);
        Difficulty { speed: difficulty.speed.map(|speed| speed + extra), ..difficulty }
    }
}

impl<T: Copy> ByKind<T> {
    pub fn of(&self, kind: SaucerKind) -> T {
        [self.blue, self.yellow, self.red][kind as usize]
    }
}

/// Tests check the launcher's bisection against this direct definition of the boxes.
#[cfg(test)]
impl Fairness {
    pub fn is_open(&self, position: glam::Vec2) -> bool {
        let (aside, height) = (Metres(position.x.abs().into()), Metres(position.y.into()));
        self.open.iter().any(|open| aside <= open.half_width && (open.heights[0]..=open.heights[1]).contains(&height))
    }
}
