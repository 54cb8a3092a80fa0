//! The changes that the editor can make to a level. Every edit leaves the level well formed, though perhaps not playable.

use std::ops::RangeInclusive;

use crate::modes::shrine::rules::{Cell, FoeKind, Group, Level, Route, RouteKind, Season, Tile};

/// The size of a built-in level, which fits a phone.
const BLANK: (usize, usize) = (13, 6);

/// A number that is stepped up and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Purse,
    Lives,
    Growth,
    Columns,
    Rows,
}

/// Routes and rounds are given by their index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Paint(Cell, Tile),
    MoveShrine(Cell),
    MoveGate(usize, Cell),
    /// Adds a waypoint at the end of the road, or removes the waypoint that is on this cell.
    Waypoint(usize, Cell),
    ClearWaypoints(usize),
    SwitchRoute(usize),
    AddRoute,
    DeleteRoute(usize),
    /// Inserts a copy of this round after it.
    AddRound(usize),
    DeleteRound(usize),
    Count(usize, FoeKind, i32),
    /// Sends a kind of foe by the next route. After the last route comes the choice of all routes in turn.
    Redirect(usize, FoeKind),
    Step(Setting, i32),
    NextSeason,
    Blank,
}

/// A meadow with one straight road and one small round.
pub fn blank(name: String) -> Level {
    let (columns, rows) = BLANK;
    Level {
        version: Level::VERSION,
        name,
        season: Season::Spring,
        purse: 250,
        lives: 20,
        growth: 10,
        map: vec![symbol(Tile::Grass).repeat(columns); rows],
        shrine: Cell(columns as i16 - 1, 3),
        landmark: None,
        routes: vec![Route { kind: RouteKind::Road, gate: Cell(0, 3), waypoints: Vec::new() }],
        rounds: vec![vec![group(FoeKind::Oni, 6)]],
    }
}

impl Setting {
    pub const ALL: [Self; 5] = [Self::Purse, Self::Lives, Self::Columns, Self::Rows, Self::Growth];

    pub fn of(self, level: &Level) -> usize {
        match self {
            Self::Purse => level.purse as usize,
            Self::Lives => level.lives as usize,
            Self::Growth => level.growth as usize,
            Self::Columns => level.map[0].len(),
            Self::Rows => level.map.len(),
        }
    }

    /// The size of one step, and the setting's limits.
    fn range(self) -> (i32, RangeInclusive<usize>) {
        match self {
            Self::Purse => (25, Level::PURSE),
            Self::Lives => (1, Level::LIVES),
            Self::Growth => (2, Level::GROWTH),
            Self::Columns | Self::Rows => (1, Level::SIDE),
        }
    }
}

impl Edit {
    /// Returns `None` if the edit's route does not exist, or if a limit forbids the edit.
    pub fn apply(self, level: &mut Level) -> Option<()> {
        match self {
            Self::Paint(Cell(column, row), tile) => {
                level.map[row as usize].replace_range(column as usize..=column as usize, &symbol(tile));
            }
            Self::MoveShrine(cell) => level.shrine = cell,
            Self::MoveGate(route, cell) => level.routes.get_mut(route)?.gate = cell,
            Self::Waypoint(route, cell) => {
                let Route { kind, waypoints, .. } = level.routes.get_mut(route)?;
                match waypoints.iter().rposition(|&waypoint| waypoint == cell) {
                    Some(index) => _ = waypoints.remove(index),
                    None => waypoints.extend((waypoints.len() < Level::MOST_WAYPOINTS).then_some(cell)),
                }
                *kind = RouteKind::Road;
            }
            Self::ClearWaypoints(route) => level.routes.get_mut(route)?.waypoints.clear(),
            Self::SwitchRoute(route) => {
                let route = level.routes.get_mut(route)?;
                route.kind = if route.kind == RouteKind::Road { RouteKind::Open } else { RouteKind::Road };
                route.waypoints.clear();
            }
            Self::AddRoute => add_route(level)?,
            Self::DeleteRoute(route) => delete_route(level, route)?,
            Self::AddRound(round) => (level.rounds.len() < Level::MOST_ROUNDS)
                .then(|| level.rounds.insert(round + 1, level.rounds[round].clone()))?,
            Self::DeleteRound(round) => _ = (level.rounds.len() > 1).then(|| level.rounds.remove(round))?,
            Self::Count(round, kind, change) => change_count(&mut level.rounds[round], kind, change),
            Self::Redirect(round, kind) => {
                let next = route_of(&level.rounds[round], kind).map_or(1, |route| route + 1);
                let route = (next as usize <= level.routes.len()).then_some(next);
                level.rounds[round].iter_mut().filter(|group| group.kind == kind).for_each(|group| group.route = route);
            }
            Self::Step(setting, steps) => step(level, setting, steps),
            Self::NextSeason => {
                let seasons = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter, Season::Night];
                level.season = seasons[(level.season as usize + 1) % seasons.len()];
            }
            Self::Blank => *level = blank(level.name.clone()),
        }
        Some(())
    }
}

pub fn count_of(round: &[Group], kind: FoeKind) -> u32 {
    round.iter().filter(|group| group.kind == kind).map(|group| group.count).sum()
}

/// The route of the round's first group of this kind.
pub fn route_of(round: &[Group], kind: FoeKind) -> Option<u32> {
    round.iter().find(|group| group.kind == kind)?.route
}

fn symbol(tile: Tile) -> String {
    Tile::SYMBOLS.iter().filter(|(_, known)| *known == tile).map(|(symbol, _)| symbol).collect()
}

fn group(kind: FoeKind, count: u32) -> Group {
    Group { kind, count, route: None, at: None, gap: None }
}

fn add_route(level: &mut Level) -> Option<()> {
    let is_free = |&cell: &Cell| cell != level.shrine && level.routes.iter().all(|route| route.gate != cell);
    let gate = level.tiles().cells().filter(is_free).min_by_key(|cell| (cell.0, cell.1 == 0))?;
    let route = Route { kind: RouteKind::Road, gate, waypoints: Vec::new() };
    (level.routes.len() < Level::MOST_ROUTES).then(|| level.routes.push(route))?;
    // The groups of a level that had no routes may name routes that still do not exist.
    for group in level.rounds.iter_mut().flatten() {
        group.route.take_if(|route| *route as usize > level.routes.len());
    }
    Some(())
}

/// The foes that came by the deleted route take the other routes in turn.
fn delete_route(level: &mut Level, index: usize) -> Option<()> {
    level.routes.get(index)?;
    level.routes.remove(index);
    let deleted = index as u32 + 1;
    for group in level.rounds.iter_mut().flatten() {
        group.route = group.route.filter(|&route| route != deleted).map(|route| route - u32::from(route > deleted));
    }
    Some(())
}

/// The change is made to the last groups of the kind, so that the timing of a copied round is kept.
fn change_count(round: &mut Vec<Group>, kind: FoeKind, change: i32) {
    let room = Level::MOST_IN_A_ROUND as u32 - round.iter().map(|group| group.count).sum::<u32>();
    let (more, mut fewer) = ((change.max(0) as u32).min(room), change.min(0).unsigned_abs());
    match round.iter_mut().rfind(|group| group.kind == kind) {
        Some(last) => last.count += more,
        None => round.push(group(kind, more)),
    }
    for group in round.iter_mut().rev().filter(|group| group.kind == kind) {
        (group.count, fewer) = (group.count.saturating_sub(fewer), fewer.saturating_sub(group.count));
    }
    round.retain(|group| group.count > 0);
}

fn step(level: &mut Level, setting: Setting, steps: i32) {
    let (size, range) = setting.range();
    let value = setting.of(level).saturating_add_signed((size * steps) as isize).clamp(*range.start(), *range.end());
    let grass = symbol(Tile::Grass);
    match setting {
        Setting::Purse => level.purse = value as u32,
        Setting::Lives => level.lives = value as u32,
        Setting::Growth => level.growth = value as u32,
        Setting::Columns => {
            level.map.iter_mut().for_each(|row| *row = (row.clone() + &grass.repeat(value))[..value].into())
        }
        Setting::Rows => level.map.resize(value, grass.repeat(Setting::Columns.of(level))),
    }
    // A gate, a waypoint, the landmark or the shrine moves to the edge of a map that has become too small for it.
    let corner = Cell(Setting::Columns.of(level) as i16 - 1, Setting::Rows.of(level) as i16 - 1);
    let places = level.routes.iter_mut().flat_map(|route| route.waypoints.iter_mut().chain([&mut route.gate]));
    for cell in places.chain([&mut level.shrine]).chain(level.landmark.as_mut().map(|landmark| &mut landmark.cell)) {
        *cell = Cell(cell.0.min(corner.0), cell.1.min(corner.1));
    }
}
