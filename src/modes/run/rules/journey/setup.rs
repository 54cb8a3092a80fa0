use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::foe::Foe;
use crate::engine::rules::kinds::kinds;

/// What a game of the Journey plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub level: Chart,
    /// The number of a built-in stage, from 1.
    pub number: Option<u32>,
    pub purpose: Purpose,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

/// What makes a stage some date's Daily. The twist is already in the chart, and is only named here.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub day: String,
    pub twist: Twist,
    /// Whether it was begun on its own day, so that a finish counts for the streak.
    pub counts: bool,
}

kinds!(Twist {
    Night = "night",
    Armour = "armour",
    Gale = "gale",
    Market = "market",
    Duel = "duel",
    Saucers = "saucers",
    OneHeart = "one_heart",
    Tanuki = "tanuki",
    Sprint = "sprint",
    Ghosts = "ghosts",
    Pots = "pots",
    LongRoad = "long_road",
    Daruma = "daruma",
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Stage,
    /// A foe is met alone, at the stage's tempo and on its road.
    Drill(Foe),
    /// The stage is played from this bar, which counts from 0.
    Practice(u16),
    /// The chart is too long and too fast to be finished, and is not held to a stage's limits.
    Marathon,
}

impl Setup {
    /// A whole stage that is not one of the Journey's.
    pub fn of(level: Chart) -> Self {
        Self { level, number: None, purpose: Purpose::Stage, daily: None }
    }
}

impl Purpose {
    /// Whether it cannot be lost, and stores nothing.
    pub fn is_training(self) -> bool {
        matches!(self, Self::Drill(_) | Self::Practice(_))
    }
}
