//! Which cell or foe a tap on the map is meant for.

use glam::{Vec2, vec2};

use super::camera::CELL;
use super::foes::{ALTITUDE, FoeLook, lane};
use crate::modes::shrine::rules::{Cell, Foe, ShrineDefence, TowerKind};

/// A tap this near the middle of a foe, in cells, is meant for it. Over a tower or free ground it must be nearer.
pub const FOE_REACH: [f32; 2] = [0.65, 0.36];
/// The cursor stands in the middle of a cell, and cannot follow a foe as a finger does.
pub const CURSOR_FOE_REACH: [f32; 2] = [1.2, 0.5];
/// Half of a tower's width, and how far it rises above its own cell.
const TOWER_TOP: Vec2 = vec2(0.3, 0.33);

/// The top of a tower stands over the cell behind it.
pub fn cell_meant(spot: Vec2, game: &ShrineDefence) -> Cell {
    let (cell, nearer) = (Cell::at(spot), Cell::at(spot + vec2(0.0, TOWER_TOP.y)));
    let is_on_its_top = game.tower_on(nearer).is_some_and(|tower| tower.kind != TowerKind::Fence)
        && (spot.x - nearer.centre().x).abs() < TOWER_TOP.x;
    if is_on_its_top && game.tower_on(cell).is_none() { nearer } else { cell }
}

/// A walker's body is drawn above the ground that it stands on.
pub fn cell_aimed_at(spot: Vec2, game: &ShrineDefence) -> Cell {
    Cell::at(foe_near(spot, FOE_REACH[1], game).filter(|foe| !foe.flies()).map_or(spot, |foe| foe.position))
}

pub fn foe_near(spot: Vec2, reach: f32, game: &ShrineDefence) -> Option<&Foe> {
    let miss = |foe: &Foe| {
        let height = FoeLook::of(foe.kind).height / CELL;
        let middle =
            foe.position + lane(foe.serial) - vec2(0.0, height / 2.0 + f32::from(foe.flies()) * ALTITUDE / CELL);
        middle.distance(spot) - (height - 0.8).max(0.0) / 2.0
    };
    game.foes().iter().filter(|foe| miss(foe) <= reach).min_by(|a, b| miss(a).total_cmp(&miss(b)))
}
