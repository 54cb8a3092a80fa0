//! Things to try for, across the modes. Each is read off the profile, so it counts whether or not it is on show.

use std::fmt::{self, Display};

use self::Measure::{Best, Days, Golds, Honours, Letters, Met, Most, Stars, Total};
use super::save::Profile;
use crate::engine::graphics::strings::{Grouped, Language, Text};
use crate::engine::rules::Tally;
use crate::world::outfit::{Piece, Slot};

pub const ON_SHOW: usize = 3;

/// From the easiest, with the modes in turn, so that those on show differ.
pub static GOALS: [Goal; 30] = [
    goal("first_oni", "run", Text::GOAL_ONI, 50, Total("kills")),
    goal("first_saucers", "sky", Text::GOAL_SAUCERS, 20, Total("hits")),
    goal("first_stomps", "alley", Text::GOAL_STOMPS, 5, Total("stomps")),
    goal("first_stars", "shrine", Text::GOAL_STARS, 2, Stars),
    goal("first_daily", "run", Text::GOAL_DAILY, 1, Days),
    goal("garden", "keep", Text::GOAL_STAGE, 2, Most("stage")),
    goal("classic_300", "run", Text::GOAL_CLASSIC, 300, Best("classic")),
    goal("round_4", "sky", Text::GOAL_ROUND, 4, Most("round")),
    goal("letters_6", "alley", Text::GOAL_LETTERS, 6, Letters),
    goal("parries_10", "keep", Text::GOAL_PARRIES, 10, Total("parries")),
    goal("timing_120", "run", Text::GOAL_TIMING, 120, Most("timing")),
    goal("parade_500", "shrine", Text::GOAL_PARADE, 500, Total("kills")),
    goal("days_3", "run", Text::GOAL_DAYS, 3, Days),
    goal("oni_3000", "run", Text::GOAL_ONI, 3000, Total("kills")),
    goal("golds_2", "alley", Text::GOAL_GOLDS, 2, Golds),
    goal("stars_12", "shrine", Text::GOAL_STARS, 12, Stars),
    goal("saucers_1000", "sky", Text::GOAL_SAUCERS, 1000, Total("hits")),
    goal("villagers_10", "keep", Text::GOAL_VILLAGERS, 10, Total("freed")),
    goal("classic_1500", "run", Text::GOAL_CLASSIC, 1500, Best("classic")),
    goal("stomps_150", "alley", Text::GOAL_STOMPS, 150, Total("stomps")),
    goal("bestiary", "shrine", Text::GOAL_BESTIARY, 9, Met),
    goal("round_7", "sky", Text::GOAL_ROUND, 7, Most("round")),
    goal("parries_100", "keep", Text::GOAL_PARRIES, 100, Total("parries")),
    goal("days_10", "run", Text::GOAL_DAYS, 10, Days),
    goal("endless_2500", "run", Text::GOAL_ENDLESS, 2500, Best("endless")),
    goal("letters_18", "alley", Text::GOAL_LETTERS, 18, Letters),
    goal("lord", "keep", Text::GOAL_LORD, 1, Honours),
    goal("stars_21", "shrine", Text::GOAL_STARS, 21, Stars),
    goal("golds_6", "alley", Text::GOAL_GOLDS, 6, Golds),
    goal("all_great", "run", Text::GOAL_ALL_GREAT, 1, Honours),
];

pub struct Goal {
    /// It is stored, and so must never change.
    name: &'static str,
    pub mode: &'static str,
    words: Text,
    pub target: u32,
    measure: Measure,
}

#[derive(Clone, Copy)]
pub enum Measure {
    /// Of a count in the mode's tallies.
    Total(&'static str),
    Most(&'static str),
    /// Of a rule set.
    Best(&'static str),
    Days,
    Honours,
    Stars,
    Golds,
    Letters,
    Met,
}

/// What there is to announce.
#[derive(Clone, Copy)]
pub enum Tidings {
    Goal(&'static Goal),
    Prize(&'static Piece),
}

const fn goal(name: &'static str, mode: &'static str, words: Text, target: u32, measure: Measure) -> Goal {
    Goal { name, mode, words, target, measure }
}

impl Goal {
    pub fn words(&self, language: &'static Language) -> impl Display {
        fmt::from_fn(move |out| match self.target {
            1 => language.get(self.words).fmt(out),
            target => language.fill(self.words, Grouped(target)).fmt(out),
        })
    }

    /// How far the player has got.
    pub fn count(&self, profile: &Profile) -> u32 {
        let progress = profile.progress(self.mode);
        // A profile from before there were goals has only its boards to show for them.
        let entries = progress.boards.values().flat_map(|board| &board.top);
        let on_boards = |count| entries.filter_map(move |entry| entry.tally.counts.get(count).copied());
        match self.measure {
            Total(count) => {
                on_boards(count).fold(0, u32::saturating_add).max(*progress.totals.get(count).unwrap_or(&0))
            }
            Most(count) => on_boards(count).chain(progress.most.get(count).copied()).max().unwrap_or(0),
            Best(rule_set) => profile.board(self.mode, rule_set).best().unwrap_or(0),
            Days => progress.days.len() as u32,
            Honours => progress.honours,
            Stars => progress.stars.values().map(|&stars| u32::from(stars)).sum(),
            Golds => progress.stars.values().filter(|&&stars| stars == 3).count() as u32,
            Letters => progress.finishes.values().map(|finish| finish.letters).fold(0, u32::saturating_add),
            Met => progress.met.len() as u32,
        }
    }

    fn is_met(&self, profile: &Profile) -> bool {
        profile.goals.contains(self.name) || self.count(profile) >= self.target
    }
}

pub fn on_show(profile: &Profile) -> impl Iterator<Item = &'static Goal> {
    GOALS.iter().filter(|goal| !goal.is_met(profile)).take(ON_SHOW)
}

pub fn count_met(profile: &Profile) -> u8 {
    GOALS.iter().filter(|goal| goal.is_met(profile)).count() as u8
}

/// The first that this many goals have not unlocked.
pub fn next_prize(met: u8) -> Option<&'static Piece> {
    prizes().filter(|piece| piece.goals > met).min_by_key(|piece| piece.goals)
}

pub fn has_an_unseen_prize(profile: &Profile) -> bool {
    next_prize(profile.goals_seen).is_some_and(|prize| prize.goals <= count_met(profile))
}

pub fn has_news(profile: &Profile) -> bool {
    GOALS.iter().any(|goal| goal.is_met(profile) && !profile.goals.contains(goal.name))
}

/// Stores the goals that are newly met, so that no later change to one can take a prize back.
pub fn award(profile: &mut Profile) -> Vec<Tidings> {
    let new: Vec<_> = GOALS.iter().filter(|goal| goal.is_met(profile) && !profile.goals.contains(goal.name)).collect();
    profile.goals.extend(new.iter().map(|goal| goal.name.into()));
    let met = count_met(profile);
    let gained = met - new.len() as u8 + 1..=met;
    let prizes = prizes().filter(|piece| gained.contains(&piece.goals)).map(Tidings::Prize);
    // A prize is the bigger news, so it does not wait behind the goals.
    prizes.chain(new.into_iter().map(Tidings::Goal)).collect()
}

/// Whether it adds to a total that some goal asks for.
pub fn are_advanced_by(mode: &str, tally: &Tally) -> bool {
    let has = |count: &str| tally.counts.get(count) > Some(&0);
    GOALS.iter().any(|goal| goal.mode == mode && matches!(goal.measure, Total(count) if has(count)))
}

fn prizes() -> impl Iterator<Item = &'static Piece> {
    Slot::ALL.into_iter().flat_map(Slot::pieces)
}
