use super::rules::OniKeep;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Outcome, Rules};
use crate::shell::report::{Report, Stamp};

pub fn report(game: &OniKeep) -> Report {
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
    let honour = (cleared == game.stage_count()).then_some(Text::KEEP_HONOUR);
    Report { heading: Some(heading), honour, ..Report::new(game.score(), stamps, [0.8, 1.6]) }
}
