//! Hints about the powers and the forks. They come in any level, until the player has tried each once.

use super::lesson::{Hint, Pointer};
use super::ring::{Choice, Ring};
use crate::engine::graphics::strings::Text;
use crate::modes::shrine::rules::{Cell, Command, Foe, Novelty, Power, ShrineDefence};

/// A power is pointed out once this many walkers are this many cells from their gates.
const CROWD: usize = 4;
const WELL_IN_SIGHT: f32 = 1.5;
/// The first rounds are left to the towers.
const FIRST_ROUND: u32 = 3;

/// Says how to aim a power that has been taken up, and the first time shows where.
pub fn aiming(power: Power, game: &ShrineDefence) -> Hint {
    let words = match power {
        Power::Cut => Text::SHRINE_AIM_CUT,
        Power::Ward => Text::SHRINE_AIM_WARD,
    };
    let target = target(game).filter(|_| !game.has_tried(power.novelty()));
    (words, target.map_or(Pointer::Nothing, |foe| Pointer::Foe(foe.serial)))
}

pub fn next(game: &ShrineDefence, ring: Option<&Ring>) -> Option<Hint> {
    match ring {
        Some(ring) => {
            let is_unread = !matches!(ring.chosen, Some(Choice::Fork(_))) && can_fork(game, ring.cell);
            is_unread.then_some((Text::SHRINE_TIP_FORKS, Pointer::Nothing))
        }
        None => power(game).or_else(|| {
            let tower = game.towers().iter().find(|tower| can_fork(game, tower.cell))?;
            Some((Text::SHRINE_TIP_FORK, Pointer::Cell(tower.cell)))
        }),
    }
}

/// The walker that is nearest the shrine.
pub fn target(game: &ShrineDefence) -> Option<&Foe> {
    let to_go = |foe: &Foe| foe.distance_to_go(game.field());
    game.foes().iter().filter(|foe| !foe.flies()).min_by(|a, b| to_go(a).total_cmp(&to_go(b)))
}

/// Untried powers take a round each. The ward waits until the cut has half recharged, so that the two do not come at once.
fn power(game: &ShrineDefence) -> Option<Hint> {
    let untried = Power::ALL.into_iter().filter(|power| !game.has_tried(power.novelty()));
    let power = untried.cycle().nth(game.round().checked_sub(FIRST_ROUND)? as usize)?;
    let in_sight = || game.foes().iter().filter(|foe| !foe.flies() && foe.walked >= WELL_IN_SIGHT).count();
    let is_time = game.charge(Power::Cut) > 0.5 && game.check_power(power).is_ok();
    let words = match power {
        Power::Cut => Text::SHRINE_TIP_CUT,
        Power::Ward => Text::SHRINE_TIP_WARD,
    };
    (is_time && in_sight() >= CROWD).then_some((words, Pointer::Power(power)))
}

/// Whether a player who has never forked a tower could fork this one now.
fn can_fork(game: &ShrineDefence, cell: Cell) -> bool {
    let is_on_offer = |(fork, price)| price <= game.coins() && game.allows(Command::Fork(cell, fork));
    !game.has_tried(Novelty::Fork) && game.tower_on(cell).is_some_and(|tower| game.forks_of(tower).any(is_on_offer))
}
