//! What the profile holds of each built-in level, by the level's number, and the choice of controls.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{BoneAlley, Finish};
use crate::shell::save::{Entry, GameSpeed, ModeProgress, keep_the_greater, keep_the_speeds};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each level's best medal: 1 is bronze, 2 is silver and 3 is gold.
    #[serde(rename = "stars")]
    pub medals: BTreeMap<u32, u8>,
    /// Each level's highest score.
    best: BTreeMap<u32, u32>,
    /// The best time and the most letters, which may be from different runs.
    pub finishes: BTreeMap<u32, Finish>,
    /// The speed at which the best time was set, if that was not full speed.
    pub slowed: BTreeMap<u32, GameSpeed>,
    /// Whether he plays with one thumb or two. There is none until the player has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one_thumb: Option<bool>,
}

impl Progress {
    pub fn is_one_thumb(&self) -> bool {
        self.one_thumb == Some(true)
    }

    pub fn letters(&self) -> u32 {
        self.finishes.values().map(|finish| finish.letters).fold(0, u32::saturating_add)
    }

    pub fn golds(&self) -> u32 {
        self.medals.values().filter(|&&medal| medal == 3).count() as u32
    }

    pub fn is_open(&self, level: u32) -> bool {
        level == 1 || [level - 1, level].iter().any(|finished| self.finishes.contains_key(finished))
    }

    pub fn earned(game: &BoneAlley, entry: &Entry) -> Self {
        let mut earned = Self::default();
        if let (Some(level), Some(finish), Some(medal)) = (game.number(), game.finish(), game.medal()) {
            earned.medals.insert(level, medal as u8);
            earned.best.insert(level, entry.tally.score);
            earned.finishes.insert(level, finish);
            entry.speed.mark(&mut earned.slowed, level);
        }
        earned
    }
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        let quickness = |finish: &Finish| Reverse(finish.milliseconds);
        keep_the_speeds((&self.finishes, &mut self.slowed), (&earned.finishes, &earned.slowed), quickness);
        for (&level, &finish) in &earned.finishes {
            self.finishes.entry(level).and_modify(|best| *best = best.best_with(finish)).or_insert(finish);
        }
        keep_the_greater(&mut self.medals, &earned.medals);
        keep_the_greater(&mut self.best, &earned.best);
        // Like the settings, the choice of controls is this device's own.
        self.one_thumb = self.one_thumb.or(earned.one_thumb);
    }
}
