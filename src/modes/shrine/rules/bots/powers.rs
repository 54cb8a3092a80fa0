//! When and where a bot uses the powers.

use crate::modes::shrine::rules::Cell;
use crate::modes::shrine::rules::command::Command;
use crate::modes::shrine::rules::foe::Foe;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::kinds::Power;

/// A foe this few cells from the shrine is about to get through.
const ALARM: f32 = 2.5;
/// A power is worth using on this many foes, even if none is near the shrine.
const CROWD: u32 = 5;
/// Of a larger parade, only this many foes are tried as the middle of a cut.
const MOST_AIMS: usize = 24;

/// The cut goes through the largest crowd, or else through whoever is about to get through.
pub fn cut(game: &ShrineDefence) -> Option<Command> {
    game.check_power(Power::Cut).ok()?;
    let aim = |foe: &Foe| game.aim_cut(Cell::at(foe.position)).ok();
    let crowd = walkers(game).take(MOST_AIMS).filter_map(aim).max_by_key(|&(_, count)| count);
    let emergency = || leader(game).filter(|foe| foe.distance_to_go(game.field()) < ALARM).and_then(aim);
    let (cut, _) = crowd.filter(|&(_, count)| count >= CROWD).or_else(emergency)?;
    Some(Command::Use(Power::Cut, cut.cell))
}

/// The ward holds the leader where towers can reach it, if it has a crowd behind it or is about to get through.
pub fn ward(game: &ShrineDefence) -> Option<Command> {
    game.check_power(Power::Ward).ok()?;
    let leader = leader(game)?;
    let cell = Cell::at(leader.position);
    let followers = walkers(game).filter(|foe| is_within(foe.position, leader.position, 3.0)).count() as u32;
    let is_worth_it = followers >= CROWD || leader.distance_to_go(game.field()) < ALARM;
    let is_under_fire = super::upkeep::fire_on(game, cell) > 0;
    (is_worth_it && is_under_fire && game.aim_ward(cell).is_ok()).then_some(Command::Use(Power::Ward, cell))
}

fn walkers(game: &ShrineDefence) -> impl Iterator<Item = &Foe> {
    game.foes().iter().filter(|foe| !foe.flies())
}

fn leader(game: &ShrineDefence) -> Option<&Foe> {
    walkers(game).min_by(|a, b| a.distance_to_go(game.field()).total_cmp(&b.distance_to_go(game.field())))
}
