use super::rules::OniRun;
use super::view::ending;
use crate::engine::graphics::strings::Text;
use crate::shell::report::{Report, Stamp};

pub fn report(game: &OniRun) -> Report {
    let (score, ranks) = (game.score(), game.ranks());
    let stamps = [
        Stamp::seal(Text::RUN_KILLS_COUNT, Some(score.kills), ranks.kills, ranks.kills_goal),
        Stamp::seal(Text::RUN_TIMING, Some(score.timing), ranks.timing, ranks.timing_goal),
        Stamp::seal(Text::OVERALL, None, ranks.overall, None),
    ];
    let honour = ranks.all_great.then_some(Text::RUN_ALL_GREAT);
    Report { honour, ..Report::new(score.points, stamps, ending::counting(game)) }
}
