//! What the profile holds of the campaign. Stars, scores and speeds are keyed by the number of a built-in level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::{FoeKind, ShrineDefence};
use crate::shell::save::{Entry, GameSpeed, ModeProgress, keep_the_greater, keep_the_speeds};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub stars: BTreeMap<u32, u8>,
    /// The best score of a win.
    pub best: BTreeMap<u32, u32>,
    /// The speed at which the best score was set, if that was not full speed.
    pub slowed: BTreeMap<u32, GameSpeed>,
    /// The rank of each lasting upgrade, by name.
    pub upgrades: BTreeMap<String, u8>,
    /// The names of the foes in the bestiary.
    pub met: BTreeSet<String>,
}

impl Progress {
    pub fn earned(game: &ShrineDefence, entry: &Entry) -> Self {
        let met = FoeKind::ALL.into_iter().filter(|&kind| game.has_met(kind)).map(|kind| kind.name().into()).collect();
        let (mut earned, level) = (Self { met, ..Self::default() }, entry.tally.count("level"));
        if level > 0 && game.stars() > 0 {
            earned.stars.insert(level, game.stars() as u8);
            earned.best.insert(level, entry.tally.score);
            entry.speed.mark(&mut earned.slowed, level);
        }
        earned
    }
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        keep_the_speeds((&self.best, &mut self.slowed), (&earned.best, &earned.slowed), |&score| score);
        // Upgrades are bought with stars, so two sets of them together might cost more than the player has.
        if self.upgrades.is_empty() {
            self.upgrades.clone_from(&earned.upgrades);
        }
        keep_the_greater(&mut self.stars, &earned.stars);
        keep_the_greater(&mut self.best, &earned.best);
        self.met.extend(earned.met.iter().cloned());
    }
}
