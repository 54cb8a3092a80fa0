//! The Daily: a stage for each date, and the streak of days on which it was finished.

pub mod stage;
mod streak;

use super::choice::Choice;
use super::progress::{Progress, StageRecord};
use super::rules::journey::Journey;
use crate::engine::calendar::{Day, DayNumber};
use crate::engine::graphics::strings::Text;
use crate::engine::sim::Seed;
use crate::shell::context::Context;
use crate::shell::launch::{Launch, SeedChoice};
use crate::shell::mode::Plan;
use crate::shell::save::Entry;
use crate::shell::screens::rule_choice::BestLine;
pub use streak::Streak;

/// A seed that is no date stands for one of this many days, from 1970.
const SEEDED_DAYS: u64 = 36_525;

/// A game belongs to its stage's day, whenever it ends. With a seed of its own it is not scored.
pub fn prepare(plan: &mut Plan<Choice>, launch: &Launch, context: &Context) {
    let today = (context.today)();
    let chosen = if let SeedChoice::Chosen(seed) = launch.seed { Some(day_of(seed)) } else { None };
    let stage = plan.setup.stage.get_or_insert_with(|| stage::of(chosen.unwrap_or(DayNumber::from_day(today))));
    let Some(daily) = &mut stage.daily else { return };
    daily.counts = chosen.is_none() && daily.day == today.as_str();
    plan.is_scored &= chosen.is_none();
    plan.day = Day::from(&daily.day).ok();
    if !launch.is_watched() {
        plan.seed = Seed::named(&daily.day);
    }
}

pub fn earned(game: &Journey, entry: &Entry) -> Progress {
    let mut earned = Progress::default();
    if let Some(daily) = game.setup().daily.as_ref().filter(|_| game.stars() > 0) {
        earned.dailies.insert(entry.date.clone(), StageRecord::of(game, entry.speed));
        earned.counted.extend(daily.counts.then(|| entry.date.clone()));
    }
    earned
}

/// `with_today` counts today, whether the progress has it yet or not.
pub fn streak(progress: &Progress, today: DayNumber, with_today: bool) -> Streak {
    let counted = progress.counted.iter().filter_map(|day| DayNumber::of(day)).chain(with_today.then_some(today));
    Streak::of(&counted.collect(), today)
}

pub fn best_line(progress: &Progress, today: &str) -> BestLine {
    progress.dailies.get(today).map_or(BestLine::News(Text::NEW_TODAY), |record| BestLine::Score {
        words: Text::TODAY,
        score: record.best,
        rank: None,
        is_slowed: !record.speed.is_full(),
    })
}

/// The seed 20270102 stands for 2027-01-02.
fn day_of(Seed(seed): Seed) -> DayNumber {
    let written = format!("{:04}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100);
    DayNumber::of(&written).unwrap_or(DayNumber((seed % SEEDED_DAYS) as i32))
}
