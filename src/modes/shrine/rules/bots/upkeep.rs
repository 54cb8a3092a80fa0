//! The small jobs that a bot does between purchases: repairs, aim and barricades.

use crate::modes::shrine::rules::command::Command;
use crate::modes::shrine::rules::foe::Movement;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::kinds::{Aim, TowerKind};
use crate::modes::shrine::rules::phase::Phase;
use crate::modes::shrine::rules::tower::Tower;
use crate::modes::shrine::rules::{Cell, FlowField};

/// A foe this few cells from the shrine is about to get through.
const ALARM: usize = 7;

/// Repairs cost more during a round, so the bot then repairs only a tower that is about to fall.
pub fn repair(game: &ShrineDefence) -> Option<Command> {
    let worn = if game.phase() == Phase::Defend { 0.55 } else { 0.9 };
    let can_pay = |tower: &&Tower| game.repair_price(tower).is_some_and(|price| price <= game.coins());
    let tower = game.towers().iter().filter(|tower| tower.vitals.share() < worn).find(can_pay)?;
    Some(Command::Repair(tower.cell))
}

pub fn aim(game: &ShrineDefence) -> Option<Command> {
    let tower = game.towers().iter().find(|tower| tower.kind.takes_aim() && tower.aim != Aim::Nearest)?;
    Some(Command::Aim(tower.cell, Aim::Nearest))
}

/// Builds a fence on the road ahead of a foe that is about to get through, wherever the foe would be held under the
/// most fire.
pub fn barricade(game: &ShrineDefence) -> Option<Command> {
    let (field, kind) = (game.field(), TowerKind::Fence);
    let roads_ahead = game.foes().iter().filter_map(|foe| match foe.movement {
        Movement::Road { route, index } => Some(&field.ways[route].road[index..]),
        _ => None,
    });
    let road = roads_ahead.min_by_key(|road| road.len()).filter(|road| road.len() <= ALARM)?;
    if game.coins() < game.tier(kind, 0).cost || road.iter().any(|&cell| field.tower_on(cell).is_some()) {
        return None;
    }
    let mut trial = FlowField::new(field.plots().size());
    let sites = road.windows(2).filter(|pair| game.check_build(pair[1], kind, &mut trial).is_ok());
    let (fire, cell) = sites.map(|pair| (fire_on(game, pair[0]), pair[1])).max_by_key(|&(fire, _)| fire)?;
    (fire > 0).then_some(Command::Build(cell, kind))
}

/// The damage a second that towers can deal to a cell.
pub fn fire_on(game: &ShrineDefence, cell: Cell) -> u32 {
    let planned_towers = game.towers().iter().map(|tower| (tower.cell.centre(), game.stats(tower.design())));
    let in_range = planned_towers.filter(|(centre, tier)| is_within(cell.centre(), *centre, tier.range));
    in_range.map(|(_, tier)| (tier.mean_damage() / tier.reload.0) as u32).sum()
}
