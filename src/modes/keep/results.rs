use std::rc::Rc;

use super::rules::OniKeep;
use super::setup::Climb;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Outcome, Rules};
use crate::shell::launch::Launch;
use crate::shell::mode_info::ModeInfo;
use crate::shell::report::{Next, Offer, Report, Stamp};
use crate::shell::screen::Route;

pub fn report(game: &OniKeep, mode: &'static ModeInfo) -> Report {
    let (rewards, evaded, stage) = (game.rewards(), game.count().parries + game.count().dodges, game.stage_number());
    let heading = match game.outcome() {
        Some(Outcome::Won) if stage == game.stage_count() => Text::KEEP_WON,
        Some(Outcome::Won) => Text::KEEP_CLEARED,
        Some(Outcome::Lost) if game.time_left().0 == 0 => Text::KEEP_OUT_OF_TIME,
        Some(Outcome::Lost) => Text::KEEP_LOST,
        Some(Outcome::Stopped) | None => Text::GIVEN_UP,
    };
    let cleared = game.stages_cleared();
    let stamps = [
        Stamp::ranked(Text::KEEP_STAGES_CLEARED, cleared, [game.stage_count(), 3, 1]),
        Stamp::ranked(Text::KEEP_EVADED, evaded, rewards.evasion_ranks),
        Stamp { count: None, ..Stamp::ranked(Text::OVERALL, game.score(), rewards.score_ranks) },
    ];
    let honour = game.has_taken_the_keep().then_some(Text::KEEP_HONOUR);
    let rank = Some(game.rank() + 1).filter(|&rank| game.has_taken_the_keep() && rank <= game.highest_rank());
    let next = rank.zip(mode.board(game.battle().hero().kind.name())).map(|(rank, board)| Next {
        offer: Offer::Main(Text::KEEP_RANK_NEXT),
        route: Rc::new(move || Route::Play(Launch::new(board).with_setup(Climb { rank, only_stage: None }))),
    });
    Report { heading: Some(heading), honour, next, ..Report::new(game.score(), stamps, [0.8, 1.6]) }
}
