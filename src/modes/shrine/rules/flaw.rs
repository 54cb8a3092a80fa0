//! Checks that a level can be played, and says why if it cannot.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Cell;
use super::field::Field;
use super::level::{Level, RouteKind, Tile};
use crate::engine::rules::{SetupError, limit};

/// What keeps a level from being played. Routes and rounds are numbered from 1.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Malformed(#[from] FormError),
    #[error("routes is empty, so nothing can come")]
    NoRoutes,
    #[error("route {route}: its gate is on the shrine")]
    GateAtShrine { route: usize },
    #[error("route {route}: there is no way from its gate to the shrine")]
    NoWayThrough { route: usize },
    #[error("round {round} has no enemies")]
    EmptyRound { round: usize },
}

/// A mistake in a level's file that the editor cannot make. The message names the field.
#[derive(Clone, Debug, thiserror::Error)]
pub enum FormError {
    /// The file could not be read or parsed.
    #[error(transparent)]
    Unreadable(Arc<dyn Error + Send + Sync>),
    #[error(transparent)]
    OutOfRange(SetupError),
    #[error("map: row {row} has {length} cells, but row 0 has {columns}")]
    UnevenRow { row: usize, length: usize, columns: usize },
    #[error("map: {symbol:?} at [{column}, {row}] is not one of {}", String::from_iter(Tile::SYMBOLS.map(|(known, _)| known)))]
    UnknownSymbol { symbol: char, column: usize, row: usize },
    #[error("{field} {cell} is off the map, which is {columns} by {rows}")]
    OffMap { field: String, cell: Cell, columns: i16, rows: i16 },
    #[error("route {route}: it is open, so it cannot have waypoints")]
    WaypointsOnOpenRoute { route: usize },
}

impl Level {
    pub const SIDE: RangeInclusive<usize> = 3..=64;
    pub const PURSE: RangeInclusive<usize> = 0..=99_999;
    pub const LIVES: RangeInclusive<usize> = 1..=999;
    pub const GROWTH: RangeInclusive<usize> = 0..=100;
    pub const MOST_ROUTES: usize = 8;
    pub const MOST_WAYPOINTS: usize = 200;
    pub const MOST_ROUNDS: usize = 200;
    pub const MOST_IN_A_ROUND: usize = 2000;
    pub const LONGEST_NAME: usize = 80;
    const LATEST_SECONDS: f64 = 600.0;

    /// Sizes are checked first, so that nothing is built from a level that is past a limit.
    pub fn check(&self) -> Result<(), Flaw> {
        self.check_form()?;
        if self.routes.is_empty() {
            return Err(Flaw::NoRoutes);
        }
        let field = Field::new(self);
        for (route, way) in (1..).zip(&self.routes) {
            if way.gate == self.shrine {
                return Err(Flaw::GateAtShrine { route });
            }
            if way.kind == RouteKind::Open && field.flow().steps_from(way.gate).is_none() {
                return Err(Flaw::NoWayThrough { route });
            }
        }
        self.rounds.iter().position(Vec::is_empty).map_or(Ok(()), |index| Err(Flaw::EmptyRound { round: index + 1 }))
    }

    /// Checks only what is needed for the level to be drawn and edited.
    pub fn check_form(&self) -> Result<(), Flaw> {
        within("version", self.version as usize, 1..=Self::VERSION as usize)?;
        within("the length of name", self.name.chars().count(), 0..=Self::LONGEST_NAME)?;
        within("purse", self.purse as usize, Self::PURSE)?;
        within("lives", self.lives as usize, Self::LIVES)?;
        within("growth", self.growth as usize, Self::GROWTH)?;
        self.check_map()?;
        self.check_routes()?;
        self.check_rounds()
    }

    fn check_map(&self) -> Result<(), Flaw> {
        within("the number of rows in map", self.map.len(), Self::SIDE)?;
        let columns = self.map[0].chars().count();
        within("the number of columns in map", columns, Self::SIDE)?;
        for (row, symbols) in self.map.iter().enumerate() {
            let length = symbols.chars().count();
            if length != columns {
                return Err(FormError::UnevenRow { row, length, columns }.into());
            }
            if let Some((column, symbol)) = symbols.chars().enumerate().find(|&(_, it)| Tile::of(it).is_none()) {
                return Err(FormError::UnknownSymbol { symbol, column, row }.into());
            }
        }
        Ok(())
    }

    fn check_routes(&self) -> Result<(), Flaw> {
        let tiles = self.tiles();
        let on_the_map = |field: fmt::Arguments, cell: Cell| match tiles.size() {
            _ if tiles.contains(cell) => Ok(()),
            (columns, rows) => Err(FormError::OffMap { field: field.to_string(), cell, columns, rows }),
        };
        on_the_map(format_args!("shrine"), self.shrine)?;
        self.landmark.into_iter().try_for_each(|it| on_the_map(format_args!("landmark: cell"), it.cell))?;
        within("the number of routes", self.routes.len(), 0..=Self::MOST_ROUTES)?;
        for (number, route) in (1..).zip(&self.routes) {
            if route.kind == RouteKind::Open && !route.waypoints.is_empty() {
                return Err(FormError::WaypointsOnOpenRoute { route: number }.into());
            }
            let count = route.waypoints.len();
            within(format_args!("route {number}: the number of waypoints"), count, 0..=Self::MOST_WAYPOINTS)?;
            on_the_map(format_args!("route {number}: gate"), route.gate)?;
            route.waypoints.iter().try_for_each(|&cell| on_the_map(format_args!("route {number}: waypoint"), cell))?;
        }
        Ok(())
    }

    fn check_rounds(&self) -> Result<(), Flaw> {
        within("the number of rounds", self.rounds.len(), 1..=Self::MOST_ROUNDS)?;
        for (round, groups) in (1..).zip(&self.rounds) {
            let total = groups.iter().fold(0_usize, |total, group| total.saturating_add(group.count as usize));
            within(format_args!("round {round}: the number of enemies"), total, 0..=Self::MOST_IN_A_ROUND)?;
            for (number, group) in (1..).zip(groups) {
                let place = format_args!("round {round}, group {number}");
                within(format_args!("{place}: count"), group.count as usize, 1..=Self::MOST_IN_A_ROUND)?;
                if let Some(route) = group.route.filter(|_| !self.routes.is_empty()) {
                    within(format_args!("{place}: route"), route as usize, 1..=self.routes.len())?;
                }
                for (field, seconds) in [("at", group.at), ("gap", group.gap)] {
                    let seconds = seconds.unwrap_or_default().0;
                    within(format_args!("{place}: {field}"), seconds, 0.0..=Self::LATEST_SECONDS)?;
                }
            }
        }
        Ok(())
    }
}

fn within<T: PartialOrd + fmt::Display>(
    field: impl fmt::Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Flaw> {
    limit::within(field, value, range).map_err(|error| FormError::OutOfRange(error).into())
}
