//! Which levels a player's stars have unlocked, and which upgrades they can buy.

use crate::modes::shrine::progress::Progress;
use crate::modes::shrine::rules::{Charm, Tuning};

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub tuning: &'a Tuning,
    pub progress: &'a Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// The level before must be won first.
    Unreached,
    Stars(u32),
}

impl Standing<'_> {
    pub fn stars_on(self, level: u32) -> u32 {
        self.progress.stars.get(&level).map_or(0, |&stars| stars.min(3).into())
    }

    pub fn stars(self) -> u32 {
        self.levels().map(|level| self.stars_on(level) + u32::from(self.has_won_the_trial_of(level))).sum()
    }

    pub fn has_won_the_trial_of(self, level: u32) -> bool {
        self.progress.trials.contains_key(&level)
    }

    /// Stars that have been spent still count towards unlocking a level.
    pub fn lock_on(self, level: u32) -> Option<Lock> {
        let wanted = self.tuning.rewards.stars_to_open[level as usize - 1];
        match level - 1 {
            before @ 1.. if self.stars_on(before) == 0 => Some(Lock::Unreached),
            _ => (self.stars() < wanted).then_some(Lock::Stars(wanted)),
        }
    }

    /// The first level that is unlocked and has not been won.
    pub fn next_level(self) -> Option<u32> {
        self.levels().find(|&level| self.stars_on(level) == 0 && self.lock_on(level).is_none())
    }

    pub fn rank(self, charm: Charm) -> usize {
        self.progress
            .upgrades
            .get(charm.name())
            .map_or(0, |&rank| usize::from(rank).min(self.tuning.rewards.charm_prices.len()))
    }

    /// The price in stars of an upgrade's next rank, if it has one.
    pub fn price(self, charm: Charm) -> Option<u32> {
        self.tuning.rewards.charm_prices.get(self.rank(charm)).copied()
    }

    pub fn unspent(self) -> u32 {
        let spent = Charm::ALL.iter().flat_map(|&charm| &self.tuning.rewards.charm_prices[..self.rank(charm)]).sum();
        self.stars().saturating_sub(spent)
    }

    pub fn can_buy(self, charm: Charm) -> bool {
        self.price(charm).is_some_and(|price| price <= self.unspent())
    }

    fn levels(self) -> impl Iterator<Item = u32> {
        1..=self.tuning.rewards.stars_to_open.len() as u32
    }
}
