//! What the profile holds of the campaign. Stars, scores and speeds are keyed by the number of a built-in level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::rules::{Challenge, FoeKind, Novelty, ShrineDefence};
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
    /// The best score in each trial that has been won.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub trials: BTreeMap<u32, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slowed_trials: BTreeMap<u32, GameSpeed>,
    /// The most rounds held in each endless night.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub nights: BTreeMap<u32, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slowed_nights: BTreeMap<u32, GameSpeed>,
    /// The names of the novelties that need no more hints.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub tried: BTreeSet<String>,
}

type Records = BTreeMap<u32, u32>;
type Speeds = BTreeMap<u32, GameSpeed>;

impl Progress {
    pub fn earned(game: &ShrineDefence, entry: &Entry) -> Self {
        let met = FoeKind::ALL.into_iter().filter(|&kind| game.has_met(kind)).map(|kind| kind.name().into()).collect();
        let tried = Novelty::ALL.into_iter().filter(|&it| game.has_tried(it)).map(|it| it.name().into()).collect();
        let (mut earned, level) = (Self { met, tried, ..Self::default() }, entry.tally.count("level"));
        let record = match game.challenge() {
            Challenge::Classic | Challenge::Trial => (game.stars() > 0).then_some(entry.tally.score),
            Challenge::Endless => Some(game.rounds_held()).filter(|&rounds| rounds > 0),
        };
        if let Some(record) = record.filter(|_| level > 0) {
            let (records, speeds) = earned.records_mut(game.challenge());
            records.insert(level, record);
            entry.speed.mark(speeds, level);
            earned.stars.extend((game.challenge() == Challenge::Classic).then_some((level, game.stars() as u8)));
        }
        earned
    }

    /// Each level's record in a challenge, and the speeds of those that were set in a slowed game.
    pub fn records(&self, challenge: Challenge) -> (&Records, &Speeds) {
        match challenge {
            Challenge::Classic => (&self.best, &self.slowed),
            Challenge::Trial => (&self.trials, &self.slowed_trials),
            Challenge::Endless => (&self.nights, &self.slowed_nights),
        }
    }

    fn records_mut(&mut self, challenge: Challenge) -> (&mut Records, &mut Speeds) {
        match challenge {
            Challenge::Classic => (&mut self.best, &mut self.slowed),
            Challenge::Trial => (&mut self.trials, &mut self.slowed_trials),
            Challenge::Endless => (&mut self.nights, &mut self.slowed_nights),
        }
    }
}

impl ModeProgress for Progress {
    fn merge(&mut self, earned: &Self) {
        for challenge in Challenge::ALL {
            let (records, speeds) = self.records_mut(challenge);
            keep_the_speeds((records, speeds), earned.records(challenge), |&record| record);
            keep_the_greater(records, earned.records(challenge).0);
        }
        // Upgrades are bought with stars, so two sets of them together might cost more than the player has.
        if self.upgrades.is_empty() {
            self.upgrades.clone_from(&earned.upgrades);
        }
        keep_the_greater(&mut self.stars, &earned.stars);
        self.tried.extend(earned.tried.iter().cloned());
        self.met.extend(earned.met.iter().cloned());
    }
}
