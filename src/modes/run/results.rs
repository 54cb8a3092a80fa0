//! What the results show, and where they lead.

use std::rc::Rc;

use super::menus::{Chapter, PracticeMenu, Story};
use super::progress::Progress;
use super::rules::OniRun;
use super::rules::journey::{Foe, Journey, Purpose, Setup};
use super::view::ending;
use super::view::journey::title::name_of;
use super::{choice, daily, stages};
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Outcome, Rules};
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::report::{LevelResult, Mark, Next, Offer, Report, Stamp};
use crate::shell::screen::{Route, boxed};

/// Practice starts this many bars before the one in which the stage was lost.
const PRACTICE_BARS: i32 = 3;
const PASSING_ACCURACY: u32 = 60;

pub fn of_a_chase(game: &OniRun) -> Report {
    let (score, ranks) = (game.score(), game.ranks());
    let stamps = [
        Stamp::seal(Text::RUN_KILLS_COUNT, Some(score.kills), ranks.kills, ranks.kills_goal),
        Stamp::seal(Text::RUN_TIMING, Some(score.timing), ranks.timing, ranks.timing_goal),
        Stamp::seal(Text::OVERALL, None, ranks.overall, None),
    ];
    let honour = ranks.all_great.then_some(Text::RUN_ALL_GREAT);
    Report { honour, ..Report::new(score.points, stamps, ending::counting(game)) }
}

pub fn of_a_stage(game: &Journey, board: Board, before: &Progress) -> Report {
    let (score, Setup { number, purpose, daily, .. }) = (game.score(), game.setup());
    let [second, third] = game.tuning().star_accuracies.map(Some);
    let asks =
        [(Text::JOURNEY_STAR_FINISH, None), (Text::JOURNEY_STAR_ACCURACY, second), (Text::JOURNEY_STAR_UNHURT, third)];
    let stars = (1..).zip(asks).map(|(star, (label, count))| {
        let (picture, outline) = (Part::JOURNEY_STAR, Part::JOURNEY_STAR_OUTLINE);
        Stamp { label, count, mark: Mark::Prize { picture, outline, scale: 0.52, is_won: star <= game.stars() } }
    });
    let of_the_day = daily.as_ref().and_then(|daily| before.dailies.get(&daily.day).copied());
    let record = of_the_day.or(number.map(|number| before.stage(number)));
    let previous_best = record.filter(|record| record.is_finished()).map(|record| record.best);
    let is_cleared = game.stars() > 0;
    let counted_day =
        daily.as_ref().filter(|daily| daily.counts && is_cleared).and_then(|daily| DayNumber::of(&daily.day));
    let how_far = match (game.outcome(), counted_day) {
        (Some(Outcome::Lost), _) => (Text::JOURNEY_REACHED, game.percent_reached()),
        (_, Some(day)) => (Text::DAILY_STREAK, daily::streak(before, day, true).days),
        _ => (Text::JOURNEY_GREATEST, game.greatest_score()),
    };
    Report {
        heading: if matches!(purpose, Purpose::Practice(_)) {
            Some(Text::JOURNEY_PRACTICE)
        } else {
            number.and_then(name_of).or(daily.is_none().then_some(Text::MAKER_CUSTOM))
        },
        footnotes: [(Text::JOURNEY_ACCURACY, score.accuracy()), how_far].into(),
        honour: game.is_all_perfect().then_some(Text::JOURNEY_ALL_PERFECT),
        level: Some(LevelResult {
            is_cleared,
            previous_best,
            is_new_best: is_cleared && Some(score.points) > previous_best,
        }),
        // Of the drills only the first measures the player, since a new foe throws anyone's timing.
        timing_error: game.steady_error().filter(|_| match purpose {
            Purpose::Drill(foe) => *foe == Foe::Pack && game.outcome() == Some(Outcome::Won),
            Purpose::Stage | Purpose::Practice(_) | Purpose::Marathon => true,
        }),
        next: next(game, board, before),
        menu: if daily.is_some() { Text::DAILY_CALENDAR } else { Text::TO_LEVELS },
        ..Report::new(score.points, stars, ending::counting(game))
    }
}

pub fn of_a_marathon(game: &Journey) -> Report {
    let (score, [second, third]) = (game.score(), game.tuning().star_accuracies);
    let stamps = [
        Stamp::ranked(Text::MARATHON_BPM, game.bpm_reached(), Journey::MARATHON_BPM_RANKS),
        Stamp::ranked(Text::JOURNEY_ACCURACY, score.accuracy(), [third, second, PASSING_ACCURACY]),
    ];
    Report { timing_error: game.steady_error(), ..Report::new(score.points, stamps, ending::counting(game)) }
}

fn next(game: &Journey, board: Board, before: &Progress) -> Option<Next> {
    let stage = Setup { purpose: Purpose::Stage, ..game.setup().clone() };
    let play = |offer, launch: Launch| Next { offer, route: Rc::new(move || Route::Play(launch.clone())) };
    Some(match (game.setup().purpose, game.outcome()?) {
        // A drill has put its own bars into its chart, so the stage's are taken afresh.
        (Purpose::Drill(_), outcome) => {
            let number = stage.number.filter(|number| (1..=stages::COUNT).contains(number))?;
            // A drill that runs out with no cut at all goes round again, until it is skipped.
            play(Offer::AtOnce, choice::start(board, number, outcome == Outcome::Won && game.score().cuts == 0))
        }
        (Purpose::Marathon, _) => return None,
        (Purpose::Practice(_), _) => {
            play(Offer::Main(Text::JOURNEY_FOR_REAL), choice::launch(Launch::new(board), stage))
        }
        (Purpose::Stage, Outcome::Won) => match stage.number? {
            stages::COUNT => Next {
                offer: Offer::Main(Text::JOURNEY_ENDING),
                route: Rc::new(|| Route::Screen(boxed(Story::new(Chapter::Ending, None)))),
            },
            // The number may have come from an edited replay.
            number @ 1..stages::COUNT => {
                play(Offer::Main(Text::JOURNEY_NEXT), choice::start(board, number + 1, before.is_new_to(number + 1)))
            }
            _ => return None,
        },
        (Purpose::Stage, Outcome::Lost | Outcome::Stopped) => {
            let bar = (game.last_bar() - PRACTICE_BARS).max(0) as u16;
            Next {
                offer: Offer::Aside(Part::ICON_LESSON, Text::JOURNEY_PRACTICE),
                route: Rc::new(move || Route::Screen(boxed(PracticeMenu::new(board, stage.clone(), bar)))),
            }
        }
    })
}
