//! The player's three missions: dealing them, counting games towards them, and the marks that they have earned.
//!
//! Dealing depends on nothing but the profile, so every window deals the same missions, whether or not it has stored them.

use std::collections::VecDeque;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::board::ScoreBoard;
use crate::engine::rules::Tally;
use crate::engine::sim::Seed;
use crate::shell::mission::{LOWEST_TARGET, Template};

pub const MISSIONS_AT_A_TIME: usize = 3;
const MOST_MARKS: u8 = 3;
/// The length of `Missions::recent`.
const RECENT_GAMES: usize = 10;
/// In a deal, a board weighs this much for each recent game, and the square root of its number of games besides.
const RECENT_WEIGHT: u64 = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Missions {
    /// The marks of every mission that has been completed.
    pub marks: u32,
    /// How many missions have been dealt.
    dealt: u32,
    active: Vec<Stored>,
    /// The boards of the latest games, as `MODE/RULES`.
    recent: VecDeque<String>,
    /// Each mode's name and templates.
    #[serde(skip)]
    pub(super) catalogue: Vec<(&'static str, &'static [Template])>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    number: u32,
    mode: String,
    name: String,
    target: u32,
    count: u32,
    marks: u8,
}

#[derive(Clone, Copy)]
pub struct Mission {
    /// Its place in the order of dealing, which tells it from any that another window has put in its place.
    pub number: u32,
    pub mode: &'static str,
    pub template: &'static Template,
    pub target: u32,
    pub count: u32,
    pub marks: u8,
}

/// A board with at least one game.
pub(super) struct Played<'a> {
    pub mode: &'a str,
    pub rules: &'a str,
    pub board: &'a ScoreBoard,
}

impl Mission {
    pub fn is_complete(&self) -> bool {
        self.count >= self.target
    }

    /// The mission after one more game, or `None` if that board's games do not count.
    pub fn after(self, (mode, rules): (&str, &str), tally: &Tally, earlier: Option<&Tally>) -> Option<Self> {
        let count = self.template.count_after(self.count, tally, earlier).min(self.target);
        (self.mode == mode && self.template.counts_in(rules)).then_some(Self { count, ..self })
    }
}

impl Missions {
    pub(super) fn is_unused(&self) -> bool {
        self.dealt == 0 && self.marks == 0
    }

    /// The missions that have been dealt, without any that this build does not know.
    pub fn active(&self) -> impl Iterator<Item = Mission> {
        self.active.iter().filter_map(|stored| self.read(stored))
    }

    /// Fills the empty places, and replaces each mission that cannot be met or is of a board that the player does not play.
    pub(super) fn deal(&mut self, played: &[Played]) {
        self.active.truncate(MISSIONS_AT_A_TIME);
        let is_a_newcomer = !played.iter().any(|it| self.catalogue.iter().any(|&(mode, _)| mode == it.mode));
        let is_suitable = |mission: Mission| {
            is_a_newcomer || mission.count > 0 || boards_of(mission.mode, mission.template, played).next().is_some()
        };
        for place in 0..MISSIONS_AT_A_TIME {
            if !self.active.get(place).and_then(|stored| self.read(stored)).is_some_and(is_suitable) {
                self.deal_to(place, played);
            }
        }
    }

    /// Deals another in place of the mission with this number, if it is still there.
    pub(super) fn replace(&mut self, number: u32, played: &[Played]) {
        if let Some(place) = self.active.iter().position(|stored| stored.number == number) {
            self.deal_to(place, played);
        }
    }

    /// `earlier` is an ending of the same game that has been counted already.
    pub(super) fn count(&mut self, (mode, rules): (&str, &str), tally: &Tally, earlier: Option<&Tally>) {
        for place in 0..self.active.len() {
            if let Some(mission) = self.read(&self.active[place]).and_then(|it| it.after((mode, rules), tally, earlier))
            {
                self.active[place].count = mission.count;
            }
        }
        if earlier.is_none() {
            self.recent.push_front(format!("{mode}/{rules}"));
            self.recent.truncate(RECENT_GAMES);
        }
    }

    /// Takes the marks of the missions that are complete, and deals others in their places.
    pub(super) fn collect(&mut self, played: &[Played]) -> Vec<Mission> {
        let complete: Vec<_> = self.active().filter(Mission::is_complete).collect();
        for mission in &complete {
            self.marks = self.marks.saturating_add(mission.marks.into());
            self.replace(mission.number, played);
        }
        complete
    }

    fn read(&self, Stored { number, mode, name, target, count, marks }: &Stored) -> Option<Mission> {
        let &(mode, templates) = self.catalogue.iter().find(|(known, _)| known == mode)?;
        let template = templates.iter().find(|template| template.name == name)?;
        let mission = Mission { number: *number, mode, template, target: *target, count: *count, marks: *marks };
        (*target >= LOWEST_TARGET && (1..=MOST_MARKS).contains(marks)).then_some(mission)
    }

    fn deal_to(&mut self, place: usize, played: &[Played]) {
        let Some((mode, template)) = self.choose(played) else { return };
        let (number, marks) = (self.dealt, 1 + (self.dealt % u32::from(MOST_MARKS)) as u8);
        let runs = boards_of(mode, template, played).map(|it| it.board.runs).fold(0, u32::saturating_add);
        let target = template.target(marks, values(mode, template, played).collect(), runs);
        let stored = Stored { number, mode: mode.into(), name: template.name.into(), target, count: 0, marks };
        self.dealt = number.wrapping_add(1);
        match self.active.get_mut(place) {
            Some(old) => *old = stored,
            None => self.active.push(stored),
        }
    }

    /// Draws a board by how much it is played, and then one of its templates. A template that is in use is left out,
    /// which also rules out the one that is being replaced.
    fn choose(&self, played: &[Played]) -> Option<(&'static str, &'static Template)> {
        let all = self.catalogue.iter().flat_map(|&(mode, templates)| templates.iter().map(move |it| (mode, it)));
        let is_on_offer = |&(mode, template): &(&str, &Template)| {
            !self.active.iter().any(|stored| stored.mode == mode && stored.name == template.name)
                && (!template.is_advanced || values(mode, template, played).any(|value| value > 0))
        };
        let offers = |board: &Played| {
            let of_the_board = all.clone().filter(|(mode, it)| *mode == board.mode && it.counts_in(board.rules));
            (self.weight(board), of_the_board.filter(is_on_offer).collect::<Vec<_>>())
        };
        let boards: Vec<_> = played.iter().map(offers).filter(|(_, offers)| !offers.is_empty()).collect();
        let mut chance = Seed(self.dealt.into()).stream("missions");
        if let Ok((_, offers)) = boards.choose_weighted(&mut chance, |&(weight, _)| weight) {
            return offers.choose(&mut chance).copied();
        }
        // A newcomer is dealt the first mode's templates, in their order.
        let &(mode, templates) = self.catalogue.first()?;
        let in_turn = templates.iter().cycle().skip(self.dealt as usize % templates.len().max(1));
        in_turn.take(templates.len()).map(|template| (mode, template)).find(is_on_offer)
    }

    fn weight(&self, played: &Played) -> u64 {
        let recent = self.recent.iter().filter(|name| name.split_once('/') == Some((played.mode, played.rules)));
        RECENT_WEIGHT * recent.count() as u64 + u64::from(played.board.runs.isqrt())
    }
}

fn boards_of<'a>(mode: &str, template: &Template, played: &'a [Played]) -> impl Iterator<Item = &'a Played<'a>> {
    played.iter().filter(move |it| it.mode == mode && template.counts_in(it.rules))
}

/// What each of the player's best games would have been worth to a mission.
fn values(mode: &str, template: &Template, played: &[Played]) -> impl Iterator<Item = u32> {
    boards_of(mode, template, played).flat_map(|it| &it.board.top).map(|entry| (template.value)(&entry.tally))
}
