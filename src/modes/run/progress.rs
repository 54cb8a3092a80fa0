//! What Oni Run stores besides its boards: the best of each Daily, and of each stage of the Journey.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::journey::Journey;
use super::stages;
use crate::shell::save::{Best, GameSpeed, ModeProgress, keep_the_greater, keep_the_speeds};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Each Daily that has been finished, by its date.
    pub dailies: BTreeMap<String, StageRecord>,
    /// The dates whose Dailies were begun on the day and finished.
    pub counted: BTreeSet<String>,
    /// The best score of each day's run, from when the Daily was a chase.
    pub days: BTreeMap<String, u32>,
    /// The speed at which each of those scores was set, unless it was full.
    pub slowed_days: BTreeMap<String, GameSpeed>,
    /// Each stage that has been played, finished or not, by its number.
    pub stages: BTreeMap<u32, StageRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StageRecord {
    /// The most stars at any speed, and the most at full speed.
    pub stars: u8,
    pub full_speed_stars: u8,
    /// The best score of a finish, and the speed at which it was set.
    pub best: u32,
    pub speed: GameSpeed,
    pub all_perfect: bool,
    pub full_speed_all_perfect: bool,
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        keep_the_best(&mut self.stages, &earned.stages);
        keep_the_best(&mut self.dailies, &earned.dailies);
        keep_the_speeds((&self.days, &mut self.slowed_days), (&earned.days, &earned.slowed_days), |&score| score);
        keep_the_greater(&mut self.days, &earned.days);
        self.counted.extend(earned.counted.iter().cloned());
    }
}

fn keep_the_best<K: Ord + Clone>(records: &mut BTreeMap<K, StageRecord>, earned: &BTreeMap<K, StageRecord>) {
    for (key, &record) in earned {
        records.entry(key.clone()).and_modify(|stored| *stored = stored.best_with(record)).or_insert(record);
    }
}

impl Progress {
    pub fn of_a_stage(game: &Journey, speed: GameSpeed) -> Self {
        let stages = game.setup().number.map(|number| (number, StageRecord::of(game, speed)));
        Self { stages: stages.into_iter().collect(), ..Self::default() }
    }

    /// On how many days the Daily has been played, in its old form or its new.
    pub fn days_played(&self) -> u32 {
        (self.days.len() + self.counted.iter().filter(|day| !self.days.contains_key(*day)).count()) as u32
    }

    pub fn stage(&self, number: u32) -> StageRecord {
        self.stages.get(&number).copied().unwrap_or_default()
    }

    /// The last stage that is open. Any finish opens the next.
    pub fn frontier(&self) -> u32 {
        (1..stages::COUNT).rev().find(|&number| self.stage(number).is_finished()).map_or(1, |finished| finished + 1)
    }

    pub fn stars(&self) -> u32 {
        (1..=stages::COUNT).map(|number| u32::from(self.stage(number).stars.min(3))).sum()
    }

    /// A stage's drill comes before it until the stage has been tried.
    pub fn is_new_to(&self, number: u32) -> bool {
        !self.stages.contains_key(&number)
    }
}

impl StageRecord {
    pub fn of(game: &Journey, speed: GameSpeed) -> Self {
        let stars = game.stars() as u8;
        Self {
            stars,
            full_speed_stars: if speed.is_full() { stars } else { 0 },
            best: if stars > 0 { game.score().points } else { 0 },
            speed,
            all_perfect: game.is_all_perfect(),
            full_speed_all_perfect: game.is_all_perfect() && speed.is_full(),
        }
    }

    pub fn is_finished(self) -> bool {
        self.stars > 0
    }

    /// Whether any of its stars, or its stamp for all PERFECT, has been earned only at a lowered speed.
    pub fn has_slowed_stars(self) -> bool {
        self.stars > self.full_speed_stars || self.all_perfect && !self.full_speed_all_perfect
    }

    fn best_with(self, other: Self) -> Self {
        let (best, speed) = (self.best, self.speed).max((other.best, other.speed));
        Self {
            stars: self.stars.max(other.stars),
            full_speed_stars: self.full_speed_stars.max(other.full_speed_stars),
            best,
            speed,
            all_perfect: self.all_perfect || other.all_perfect,
            full_speed_all_perfect: self.full_speed_all_perfect || other.full_speed_all_perfect,
        }
    }
}

/// Where the replay of a stage's best finish is stored.
pub fn best_of_stage(number: u32) -> Best {
    Best { stem: format!("run-journey-{number}"), kind: "best", merit: |tally| tally.score.into() }
}
