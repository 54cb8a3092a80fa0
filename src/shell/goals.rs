//! The goals of all the modes, and the pieces of the outfit that meeting them unlocks.

use std::sync::Arc;

use super::goal::Goal;
use super::mode_info::ModeInfo;
use super::save::Profile;
use crate::world::outfit::{Piece, Slot};

/// Each goal with its mode, from the easiest.
#[derive(Clone)]
pub struct Goals(Arc<[(&'static ModeInfo, &'static Goal)]>);

#[derive(Clone, Copy)]
pub enum Award {
    Goal(&'static Goal),
    Prize(&'static Piece),
}

impl Goals {
    pub fn of(modes: &[&'static ModeInfo]) -> Self {
        let mut goals: Vec<_> =
            modes.iter().flat_map(|&mode| mode.goals.iter().map(move |goal| (mode, goal))).collect();
        goals.sort_by_key(|(_, goal)| goal.difficulty);
        Self(goals.into())
    }

    pub fn all(&self) -> &[(&'static ModeInfo, &'static Goal)] {
        &self.0
    }

    pub fn unmet(&self, profile: &Profile) -> impl Iterator<Item = (&'static ModeInfo, &'static Goal)> {
        self.0.iter().copied().filter(|(mode, goal)| !is_met(mode, goal, profile))
    }

    pub fn count_met(&self, profile: &Profile) -> u8 {
        (self.0.len() - self.unmet(profile).count()) as u8
    }

    pub fn has_an_unseen_prize(&self, profile: &Profile) -> bool {
        next_prize(profile.goals_seen).is_some_and(|prize| prize.goals <= self.count_met(profile))
    }

    pub fn newly_met(&self, profile: &Profile) -> impl Iterator<Item = &'static Goal> {
        let is_new =
            |(mode, goal): &&(&ModeInfo, &Goal)| is_met(mode, goal, profile) && !profile.goals.contains(goal.name);
        self.0.iter().filter(is_new).map(|&(_, goal)| goal)
    }

    /// Stores the goals that are newly met, so that no later change to one can take a prize back.
    pub fn award(&self, profile: &mut Profile) -> Vec<Award> {
        let (new, met): (Vec<_>, _) = (self.newly_met(profile).collect(), self.count_met(profile));
        profile.goals.extend(new.iter().map(|goal| goal.name.into()));
        let gained = met - new.len() as u8 + 1..=met;
        // A prize is the bigger news, so it does not wait behind the goals.
        let prizes = prizes().filter(|piece| gained.contains(&piece.goals)).map(Award::Prize);
        prizes.chain(new.into_iter().map(Award::Goal)).collect()
    }
}

fn is_met(mode: &ModeInfo, goal: &Goal, profile: &Profile) -> bool {
    profile.goals.contains(goal.name) || goal.count(mode.name(), profile) >= goal.target
}

/// The first prize that this many goals have not unlocked.
pub fn next_prize(met: u8) -> Option<&'static Piece> {
    prizes().filter(|piece| piece.goals > met).min_by_key(|piece| piece.goals)
}

fn prizes() -> impl Iterator<Item = &'static Piece> {
    Slot::ALL.into_iter().flat_map(Slot::pieces)
}
