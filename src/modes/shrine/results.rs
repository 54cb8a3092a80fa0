//! What the results screen shows of a game.

use super::progress::Progress;
use super::rules::{Challenge, ShrineDefence};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Outcome, Rules};
use crate::shell::report::{LevelResult, Mark, Report, Stamp};
use crate::shell::score::Unit;

pub fn report(game: &ShrineDefence, before: &Progress) -> Report {
    let star = |label, count, is_won| Stamp {
        label,
        count,
        mark: Mark::Prize { picture: Part::BADGE_STAR, outline: Part::BADGE_STAR_EMPTY, scale: 1.0, is_won },
    };
    let stamps = match game.endless() {
        Some(endless) => vec![Stamp::ranked(Text::SHRINE_ROUNDS_HELD, game.rounds_held(), endless.ranks)],
        None if game.challenge() == Challenge::Trial => vec![star(Text::SHRINE_TRIAL, None, game.stars() > 0)],
        None => Vec::from_iter((1..).zip(game.lives_for_stars()).map(|(stars, lives)| {
            let label = if lives > 1 { Text::SHRINE_LIVES } else { Text::SHRINE_ONE_STAR };
            star(label, (lives > 1).then_some(lives), stars <= game.stars())
        })),
    };
    let (records, _) = before.records(game.challenge());
    let (is_cleared, previous_best) = (game.stars() > 0, records.get(&game.tally().count("level")).copied());
    // The levels share the endless board, so a record on a hard one may not even reach it.
    let is_the_longest = game.endless().is_some() && previous_best.is_some_and(|most| game.rounds_held() > most);
    let heading = match game.outcome() {
        _ if is_the_longest => Text::SHRINE_LONGEST_NIGHT,
        Some(Outcome::Won) => Text::SHRINE_WON,
        Some(Outcome::Lost) => Text::SHRINE_LOST,
        _ => Text::GIVEN_UP,
    };
    let footnote = match game.outcome() {
        // A night's seal has words of its own beneath it.
        _ if game.endless().is_some() => None,
        Some(Outcome::Won) => Some((Text::SHRINE_LIVES_LEFT, game.lives())),
        Some(Outcome::Lost) => Some((Text::SHRINE_FELL, game.round())),
        _ => Some((Text::SHRINE_ROUND, game.round().max(1))),
    };
    Report {
        // The score counts coins, but it is shown as points because it cannot be spent.
        unit: Unit::Points,
        heading: Some(heading),
        footnotes: footnote.into_iter().collect(),
        // An endless night is compared with its board.
        level: game.endless().is_none().then_some(LevelResult {
            is_cleared,
            previous_best,
            is_new_best: is_cleared && previous_best < Some(game.score()),
        }),
        ..Report::new(game.score(), stamps, [0.8, 1.5])
    }
}
