//! Two edits must drop part of a level: opening a road drops its bends, and shrinking the map drops its edge. When the
//! opposite edit is made, what was dropped comes back from the undo history.

use super::draft::{Edit, Setting};
use crate::modes::shrine::rules::{Cell, Level, RouteKind};

/// Puts back what an earlier edit dropped. `level` is the result of applying `edit` to `before`.
pub fn restore(edit: Edit, before: &Level, level: &mut Level, history: &[Level]) {
    match edit {
        Edit::SwitchRoute(index) if level.routes[index].kind == RouteKind::Road => {
            let same_routes = history.iter().rev().take_while(|earlier| earlier.routes.len() == level.routes.len());
            let road = same_routes.map(|earlier| &earlier.routes[index]).find(|route| route.kind == RouteKind::Road);
            let bends = road.into_iter().flat_map(|road| &road.waypoints);
            level.routes[index].waypoints = bends.map(|&cell| level.clamp(cell)).collect();
        }
        Edit::Step(side @ (Setting::Columns | Setting::Rows), 1..) => {
            regrow_cells(before, level, history);
            if let Some(larger) = history.iter().rfind(|earlier| side.of(earlier) >= side.of(level)) {
                move_places_back(side, before, level, larger);
            }
        }
        _ => {}
    }
}

/// Gives each new cell the tile that it had when it was last on the map.
fn regrow_cells(before: &Level, level: &mut Level, history: &[Level]) {
    for (row, symbols) in level.map.iter_mut().enumerate() {
        for column in before.map.get(row).map_or(0, String::len)..symbols.len() {
            if let Some(symbol) = history.iter().rev().find_map(|earlier| earlier.map.get(row)?.get(column..=column)) {
                symbols.replace_range(column..=column, symbol);
            }
        }
    }
}

/// Moves back each gate, waypoint, landmark or shrine that the shrinking map pushed in, unless the player has moved it since.
fn move_places_back(side: Setting, before: &Level, level: &mut Level, larger: &Level) {
    let [old_edge, new_edge] = [before, level].map(|level| side.of(level) as i16 - 1);
    let restore = |cell: &mut Cell, earlier: Cell| {
        let (now, then) = if side == Setting::Columns { (&mut cell.0, earlier.0) } else { (&mut cell.1, earlier.1) };
        if *now == then.min(old_edge) {
            *now = then.min(new_edge);
        }
    };
    restore(&mut level.shrine, larger.shrine);
    if let Some((landmark, earlier)) = level.landmark.as_mut().zip(larger.landmark) {
        restore(&mut landmark.cell, earlier.cell);
    }
    for (route, earlier) in level.routes.iter_mut().zip(&larger.routes) {
        restore(&mut route.gate, earlier.gate);
        route.waypoints.iter_mut().zip(&earlier.waypoints).for_each(|(cell, &earlier)| restore(cell, earlier));
    }
}

impl Level {
    /// The nearest cell that is on the map.
    fn clamp(&self, Cell(column, row): Cell) -> Cell {
        Cell(column.min(Setting::Columns.of(self) as i16 - 1), row.min(Setting::Rows.of(self) as i16 - 1))
    }
}
