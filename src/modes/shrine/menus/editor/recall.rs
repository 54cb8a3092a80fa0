//! Two edits must drop part of a level: opening a road drops its bends, and shrinking the map drops its edge. When the
//! opposite edit is made, what was dropped comes back from the undo history.

use super::draft::{Edit, Setting};
use crate::modes::shrine::rules::{Cell, Level, RouteKind};

/// `level` is `before` with `edit` made.
pub fn restore(edit: Edit, before: &Level, level: &mut Level, history: &[Level]) {
    match edit {
        Edit::SwitchRoute(index) if level.routes[index].kind == RouteKind::Road => {
            let same_routes = history.iter().rev().take_while(|earlier| earlier.routes.len() == level.routes.len());
            let road = same_routes.map(|earlier| &earlier.routes[index]).find(|route| route.kind == RouteKind::Road);
            let bends = road.into_iter().flat_map(|road| &road.waypoints);
            level.routes[index].waypoints = bends.map(|&cell| level.clamp(cell)).collect();
        }
        Edit::Step(side @ (Setting::Columns | Setting::Rows), 1..) => {
            if let Some(larger) = history.iter().rfind(|earlier| side.of(earlier) >= side.of(level)) {
                regrow(before, level, larger);
            }
        }
        _ => {}
    }
}

fn regrow(before: &Level, level: &mut Level, larger: &Level) {
    for (row, (symbols, earlier)) in level.map.iter_mut().zip(&larger.map).enumerate() {
        let (new, known) = (before.map.get(row).map_or(0, String::len), symbols.len().min(earlier.len()));
        if new < known {
            symbols.replace_range(new..known, &earlier[new..known]);
        }
    }
    // A place that has been moved by hand since then stays where it was put.
    let corner = level.clamp(Cell(i16::MAX, i16::MAX));
    let restore = |cell: &mut Cell, earlier: Cell| {
        if *cell == before.clamp(earlier) {
            *cell = Cell(earlier.0.min(corner.0), earlier.1.min(corner.1));
        }
    };
    restore(&mut level.shrine, larger.shrine);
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
