//! What the results screen shows of a game.

use std::rc::Rc;

use super::menus::Morning;
use super::progress::Progress;
use super::rules::{BoneAlley, Town};
use super::view::LEVEL_NAMES;
use super::view::prizes::MEDALS;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Outcome, Rules};
use crate::shell::report::{LevelResult, Mark, Next, Offer, Report, Stamp};
use crate::shell::score::Unit;
use crate::shell::screen::{Route, boxed};

pub fn report(game: &BoneAlley, before: &Progress) -> Report {
    let (level, letters, medal) =
        (game.level(), game.course().letter_count(), game.medal().map_or(0, |medal| medal as usize));
    let times = [None, Some(level.silver), Some(level.gold)];
    let stamps = times.into_iter().zip(MEDALS).enumerate().map(|(index, (time, picture))| Stamp {
        label: if time.is_some() { Text::ALLEY_WITHIN } else { Text::ALLEY_ANY_TIME },
        count: time.map(|time| time.ticks().milliseconds()),
        mark: Mark::Prize { picture, outline: picture, scale: 0.54, is_won: index < medal },
    });
    let is_the_end = game.finish().is_some() && game.number() == Some(LEVEL_NAMES.len() as u32);
    let ending =
        Next { offer: Offer::Main(Text::ALLEY_ENDING), route: Rc::new(|| Route::Screen(boxed(Morning::default()))) };
    let heading = match game.outcome() {
        Some(Outcome::Won) if is_the_end => Text::ALLEY_ALL_WON,
        Some(Outcome::Won) => Text::ALLEY_WON,
        Some(Outcome::Lost) => Text::TIME_UP,
        _ => Text::GIVEN_UP,
    };
    let (time, is_cleared) = (game.clock().milliseconds(), game.finish().is_some());
    let previous_best = game.number().and_then(|level| before.finishes.get(&level)).map(|best| best.milliseconds);
    let is_new_best = is_cleared && previous_best.is_none_or(|best| time < best);
    Report {
        unit: Unit::Milliseconds,
        heading: Some(heading),
        footnotes: [(Text::ALLEY_LETTERS, letters)].into_iter().collect(),
        honour: (is_cleared && letters == Town::LETTERS as u32).then_some(Text::ALLEY_EVERY_LETTER),
        level: Some(LevelResult { is_cleared, previous_best, is_new_best }),
        next: is_the_end.then_some(ending),
        ..Report::new(time, stamps, [0.8, 1.3])
    }
}
