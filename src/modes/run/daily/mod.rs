//! The Daily: a stage for each date, and the streak of days on which it was finished.

pub mod stage;
mod streak;

use super::progress::{Progress, StageRecord};
use super::rules::journey::Journey;
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::strings::Text;
use crate::shell::save::Entry;
use crate::shell::screens::rule_choice::BestLine;
pub use streak::Streak;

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
