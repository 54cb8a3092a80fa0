use super::rules::SkyHunt;
use super::rules::invasion::Invasion;
use super::view::pilots;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rank;
use crate::shell::report::{Mark, Report, Stamp};

pub fn of_classic(game: &SkyHunt) -> Report {
    let (score, ranks) = (game.score(), game.tuning().ranks);
    let aim = match Rank::of(score.aim(), ranks.aim) {
        // A few lucky shots prove nothing.
        rank if score.hits < ranks.proven_aim && rank != Rank::Fail => Mark::Seal { rank: Rank::Pass, next: None },
        rank => {
            Mark::Seal { rank, next: Rank::next_goal(score.aim(), ranks.aim).map(|next| (Text::NEXT_PERCENT, next)) }
        }
    };
    let stamps = [
        Stamp::ranked(Text::SKY_ROUND, game.round(), ranks.round),
        Stamp { label: Text::SKY_AIM, count: Some(score.aim()), mark: aim },
        Stamp { count: None, ..Stamp::ranked(Text::SCORE, score.points, ranks.score) },
    ];
    let honour = (score.hits == score.shots && score.hits >= ranks.flawless).then_some(Text::SKY_FLAWLESS);
    Report { honour, ..Report::new(score.points, stamps, pilots::SURFACING) }
}

pub fn of_invasion(game: &Invasion) -> Report {
    let (points, ranks) = (game.score().points, game.tuning().ranks);
    let stamps = [
        Stamp::ranked(Text::SKY_ROUND, game.round(), ranks.round),
        Stamp::ranked(Text::INVASION_CHAIN, game.longest_chain(), ranks.chain),
        Stamp { count: None, ..Stamp::ranked(Text::SCORE, points, ranks.score) },
    ];
    Report {
        honour: game.has_won().then_some(Text::INVASION_SAW_THE_DAWN),
        ..Report::new(points, stamps, pilots::SURFACING)
    }
}
