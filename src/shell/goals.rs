//! The goals of all the modes, and the pieces of the outfit that goals, stars and ranks unlock.

use std::sync::Arc;

use super::goal::Goal;
use super::mode_info::ModeInfo;
use super::player_rank::PlayerRank;
use super::save::{Mission, Profile};
use crate::world::outfit::{Need, Piece, Slot};

#[derive(Clone)]
pub struct Goals {
    /// Each goal with its mode, from the easiest.
    goals: Arc<[(&'static ModeInfo, &'static Goal)]>,
    story_stars: Option<fn(&Profile) -> u32>,
}

#[derive(Clone, Copy)]
pub enum Award {
    Goal(&'static Goal),
    Mission(Mission),
    Rank(PlayerRank),
    Prize(&'static Piece),
}

/// What a player has that can unlock a piece.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub goals: u8,
    pub stars: u32,
    pub rank: PlayerRank,
    profile: &'a Profile,
}

impl Goals {
    pub fn of(modes: &[&'static ModeInfo]) -> Self {
        let mut goals: Vec<_> =
            modes.iter().flat_map(|&mode| mode.goals.iter().map(move |goal| (mode, goal))).collect();
        goals.sort_by_key(|(_, goal)| goal.difficulty);
        Self { goals: goals.into(), story_stars: modes.iter().find_map(|mode| mode.story_stars) }
    }

    pub fn all(&self) -> &[(&'static ModeInfo, &'static Goal)] {
        &self.goals
    }

    pub fn unmet(&self, profile: &Profile) -> impl Iterator<Item = (&'static ModeInfo, &'static Goal)> {
        self.goals.iter().copied().filter(|(mode, goal)| !is_met(mode, goal, profile))
    }

    pub fn standing<'a>(&self, profile: &'a Profile) -> Standing<'a> {
        Standing {
            goals: (self.goals.len() - self.unmet(profile).count()) as u8,
            stars: self.story_stars.map_or(0, |stars| stars(profile)),
            rank: PlayerRank::of(profile.missions.marks).0,
            profile,
        }
    }

    /// The pieces that have been unlocked since the outfit was last looked at.
    pub fn unseen_prizes<'a>(&self, profile: &'a Profile) -> impl Iterator<Item = &'static Piece> + use<'a> {
        let is_seen =
            |piece: &Piece| piece.is_open_at(profile.goals_seen) || profile.prizes.get(piece.key) == Some(&true);
        let standing = self.standing(profile);
        prizes().filter(move |piece| standing.has(piece) && !is_seen(piece))
    }

    pub fn has_an_unseen_prize(&self, profile: &Profile) -> bool {
        self.unseen_prizes(profile).next().is_some()
    }

    pub fn see_the_prizes(&self, profile: &mut Profile) {
        let unseen: Vec<_> = self.unseen_prizes(profile).collect();
        profile.prizes.extend(unseen.iter().map(|piece| (piece.key.into(), true)));
        profile.goals_seen = self.standing(profile).goals;
    }

    /// Whether `award` has anything to give.
    pub fn has_news(&self, profile: &Profile) -> bool {
        self.newly_met(profile).next().is_some()
            || profile.missions.active().any(|mission| mission.is_complete())
            || self.new_prizes(profile).next().is_some()
    }

    /// Stores what has been newly earned, so that no later change to a goal or a rank can take a prize back.
    pub fn award(&self, profile: &mut Profile) -> Vec<Award> {
        let old_rank = self.standing(profile).rank;
        let missions = profile.collect_missions();
        let rank = Some(self.standing(profile).rank).filter(|&rank| rank > old_rank);
        let (prizes, goals): (Vec<_>, Vec<_>) = (self.new_prizes(profile).collect(), self.newly_met(profile).collect());
        profile.prizes.extend(prizes.iter().map(|piece| (piece.key.into(), false)));
        profile.goals.extend(goals.iter().map(|goal| goal.name.into()));
        // A prize is the biggest news, so it does not wait behind the rest.
        let awards = prizes.into_iter().map(Award::Prize).chain(goals.into_iter().map(Award::Goal));
        awards.chain(missions.into_iter().map(Award::Mission)).chain(rank.map(Award::Rank)).collect()
    }

    fn newly_met(&self, profile: &Profile) -> impl Iterator<Item = &'static Goal> {
        let is_new =
            |(mode, goal): &&(&ModeInfo, &Goal)| is_met(mode, goal, profile) && !profile.goals.contains(goal.name);
        self.goals.iter().filter(is_new).map(|&(_, goal)| goal)
    }

    /// An older profile lists no prizes, but those of its stored goals have been announced.
    fn new_prizes(&self, profile: &Profile) -> impl Iterator<Item = &'static Piece> {
        let standing = self.standing(profile);
        let stored = standing.goals - self.newly_met(profile).count() as u8;
        prizes().filter(move |piece| {
            standing.has(piece) && !piece.is_open_at(stored) && !profile.prizes.contains_key(piece.key)
        })
    }
}

impl Standing<'_> {
    /// How much the player has of what is needed, and how much is needed.
    pub fn towards(&self, need: Need) -> (u32, u32) {
        match need {
            Need::Goals(goals) => (self.goals.into(), goals.into()),
            Need::Stars(stars) => (self.stars, stars),
            Need::Rank(rank) => (self.rank.0, rank),
        }
    }

    pub fn has(&self, piece: &Piece) -> bool {
        let is_earned = piece.needs.iter().map(|&need| self.towards(need)).any(|(has, needed)| has >= needed);
        is_earned || self.profile.prizes.contains_key(piece.key)
    }

    pub fn locked(self) -> impl Iterator<Item = &'static Piece> {
        prizes().filter(move |piece| !self.has(piece))
    }

    /// The locked piece that takes the fewest goals, and how many more that is.
    pub fn next_prize_for_goals(self) -> Option<(&'static Piece, u8)> {
        self.locked().filter_map(|piece| Some((piece, piece.goals()? - self.goals))).min_by_key(|&(_, more)| more)
    }
}

fn is_met(mode: &ModeInfo, goal: &Goal, profile: &Profile) -> bool {
    profile.goals.contains(goal.name) || goal.count(mode.name(), profile) >= goal.target
}

fn prizes() -> impl Iterator<Item = &'static Piece> {
    Slot::ALL.into_iter().flat_map(Slot::pieces)
}
