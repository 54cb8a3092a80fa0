//! A kind of mission that a mode offers, and how its target is pitched at a player.

use std::fmt::Display;

use crate::engine::graphics::strings::{Grouped, Language, Text};
use crate::engine::rules::Tally;

/// No target is lower, so the words of a mission are always in the plural.
pub const LOWEST_TARGET: u32 = 2;

pub struct Template {
    /// The name is stored, and so must never change. It is unique within its mode.
    pub name: &'static str,
    /// The description, which has a `{}` for the target.
    words: Text,
    /// What one game is worth to the mission.
    pub value: fn(&Tally) -> u32,
    span: Span,
    /// The target for a player with no record. Over several games, it is the target for each mark.
    first_target: u32,
    highest_target: u32,
    /// The rule sets that count. If there are none, all of the mode's do.
    pub rule_sets: &'static [&'static str],
    /// Whether it is kept from a player until one of his best games has been worth something to it.
    pub is_advanced: bool,
}

#[derive(Clone, Copy)]
enum Span {
    OneGame,
    /// The games add up, and each mark should take about this many.
    Games(u32),
}

impl Template {
    pub const fn in_one_game(name: &'static str, words: Text, first_target: u32, value: fn(&Tally) -> u32) -> Self {
        let span = Span::OneGame;
        Self { name, words, value, span, first_target, highest_target: u32::MAX, rule_sets: &[], is_advanced: false }
    }

    /// Each mark should take about `games` games.
    pub const fn over(
        games: u32,
        name: &'static str,
        words: Text,
        first_target: u32,
        value: fn(&Tally) -> u32,
    ) -> Self {
        Self { span: Span::Games(games), ..Self::in_one_game(name, words, first_target, value) }
    }

    pub const fn only_in(self, rule_sets: &'static [&'static str]) -> Self {
        Self { rule_sets, ..self }
    }

    pub const fn at_most(self, highest_target: u32) -> Self {
        Self { highest_target, ..self }
    }

    pub const fn advanced(self) -> Self {
        Self { is_advanced: true, ..self }
    }

    pub fn words(&self, target: u32, language: &Language) -> impl Display + use<> {
        language.fill(self.words, Grouped(target))
    }

    pub fn counts_in(&self, rule_set: &str) -> bool {
        self.rule_sets.is_empty() || self.rule_sets.contains(&rule_set)
    }

    /// A mission's count after one more game. `earlier` is an ending of the same game that has been counted already.
    pub fn count_after(&self, count: u32, tally: &Tally, earlier: Option<&Tally>) -> u32 {
        let (value, counted) = ((self.value)(tally), earlier.map_or(0, self.value));
        match self.span {
            Span::OneGame if value > counted => count.max(value),
            Span::OneGame => count,
            Span::Games(_) => count.saturating_add(value.saturating_sub(counted)),
        }
    }

    /// The target that is worth this many marks. `values` are those of the player's best games, out of `runs` in all.
    pub fn target(&self, marks: u8, mut values: Vec<u32>, runs: u32) -> u32 {
        values.sort_unstable();
        // The best few of many games are well above what the player usually does, so less of them is asked.
        let is_the_pick = runs as usize > 2 * values.len();
        let (marks, first) = (u64::from(marks), u64::from(self.first_target));
        let target = match (self.span, values.last()) {
            (Span::OneGame, None) => first,
            (Span::Games(_), None) => first * marks,
            (Span::OneGame, Some(&best)) => {
                let percent = if is_the_pick { 45 + 15 * marks } else { 60 + 20 * marks };
                (u64::from(values[values.len() / 2]) * percent / 100).min(best.into()).max(first / 4)
            }
            (Span::Games(games), Some(_)) => {
                let (sum, percent) =
                    (values.iter().copied().map(u64::from).sum::<u64>(), if is_the_pick { 75 } else { 100 });
                (sum * u64::from(games) * marks * percent / (100 * values.len() as u64)).max(first * marks / 4)
            }
        };
        rounded(target.min(self.highest_target.into()) as u32).max(LOWEST_TARGET)
    }
}

/// Rounds down to two significant figures.
fn rounded(number: u32) -> u32 {
    let unit = 10_u32.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(1));
    number / unit * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    const AT_ONCE: Template = Template::in_one_game("at_once", Text::BEST, 40, |tally| tally.score);
    const IN_ALL: Template = Template::over(3, "in_all", Text::BEST, 40, |tally| tally.score);

    fn targets(template: &Template, values: &[u32], runs: u32) -> [u32; 3] {
        [1, 2, 3].map(|marks| template.target(marks, values.into(), runs))
    }

    #[test]
    fn a_target_in_one_game_follows_the_players_usual_game_and_never_passes_his_best() {
        assert_eq!(targets(&AT_ONCE, &[], 0), [40; 3]);
        assert_eq!(targets(&AT_ONCE, &[1100, 200, 1000], 3), [800, 1000, 1100]);
        assert_eq!(targets(&AT_ONCE, &[90_000, 900, 1000], 200), [600, 750, 900]);
        assert_eq!(targets(&AT_ONCE.at_most(95), &[100], 1), [80, 95, 95]);
        assert_eq!(targets(&AT_ONCE, &[0], 1), [10; 3]);
    }

    #[test]
    fn a_target_over_several_games_takes_a_few_games_for_each_mark() {
        assert_eq!(targets(&IN_ALL, &[], 0), [40, 80, 120]);
        assert_eq!(targets(&IN_ALL, &[100, 146], 2), [360, 730, 1100]);
        assert_eq!(targets(&IN_ALL, &[u32::MAX; 10], 10), [4_200_000_000; 3]);
    }
}
