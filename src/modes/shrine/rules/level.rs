//! A level as its file holds it. `../levels.md` describes the format, and `flaw.rs` says which levels can be played.

use std::iter;

use serde::{Deserialize, Serialize};

use super::kinds::{FoeKind, PropKind};
use super::{Cell, Grid};
use crate::engine::sim::Seconds;

pub const BUILT_IN: [&str; 8] = [
    include_str!("../../../../assets/shrine/levels/1.json"),
    include_str!("../../../../assets/shrine/levels/2.json"),
    include_str!("../../../../assets/shrine/levels/3.json"),
    include_str!("../../../../assets/shrine/levels/4.json"),
    include_str!("../../../../assets/shrine/levels/5.json"),
    include_str!("../../../../assets/shrine/levels/6.json"),
    include_str!("../../../../assets/shrine/levels/7.json"),
    include_str!("../../../../assets/shrine/levels/8.json"),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a level")]
pub struct Level {
    pub version: u32,
    pub name: String,
    #[serde(default)]
    pub season: Season,
    pub purse: u32,
    pub lives: u32,
    /// How much health foes gain with each round, as a percentage of what they have in the first.
    #[serde(default = "usual_growth")]
    pub growth: u32,
    /// A string for each row, and the symbol of a [`Tile`] for each cell.
    pub map: Vec<String>,
    pub shrine: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landmark: Option<Landmark>,
    pub routes: Vec<Route>,
    pub rounds: Vec<Vec<Group>>,
}

/// The season changes only the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
    Night,
}

/// A landmark changes only the picture. It stands on `cell` and on the cell to the right of that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a landmark")]
pub struct Landmark {
    pub kind: LandmarkKind,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LandmarkKind {
    Torii,
    Mill,
    Streamers,
    Buddha,
    Pagoda,
    Pavilion,
    Cranes,
    Boat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a route")]
pub struct Route {
    pub kind: RouteKind,
    pub gate: Cell,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waypoints: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RouteKind {
    /// Foes keep to a road through the waypoints.
    Road,
    /// Foes find their own way, round whatever is built.
    Open,
}

/// Foes of one kind, one behind another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a group of foes")]
pub struct Group {
    pub kind: FoeKind,
    pub count: u32,
    /// The route's number, from 1. With none, the foes take the routes in turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<u32>,
    /// When the first foe appears, from the start of the round. With none, the group follows the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Seconds>,
    /// The time between one foe and the next. With none, the kind's usual gap applies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gap: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Grass,
    /// Gravel can be walked on, but not built on.
    Gravel,
    Water,
    Thicket,
    Crag,
    /// A prop stands on grass, which is free once the prop is broken.
    Prop(PropKind),
}

impl Tile {
    pub const SYMBOLS: [(char, Self); 8] = [
        ('.', Self::Grass),
        (':', Self::Gravel),
        ('~', Self::Water),
        ('#', Self::Thicket),
        ('^', Self::Crag),
        ('R', Self::Prop(PropKind::Rock)),
        ('T', Self::Prop(PropKind::Tree)),
        ('C', Self::Prop(PropKind::Chest)),
    ];

    pub fn of(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|&(_, tile)| tile)
    }
}

impl Level {
    pub const VERSION: u32 = 1;

    /// What a round multiplies its foes' health and healing by.
    pub fn strength(&self, round: u32) -> f32 {
        1.0 + (self.growth * (round - 1)) as f32 / 100.0
    }

    /// The map, with grass for any symbol that is unknown or missing.
    pub fn tiles(&self) -> Grid<Tile> {
        let size = (self.map.first().map_or(0, |row| row.chars().count()) as i16, self.map.len() as i16);
        let symbol = |Cell(column, row)| self.map[row as usize].chars().nth(column as usize);
        Grid::new(size, |cell| symbol(cell).and_then(Tile::of).unwrap_or(Tile::Grass))
    }
}

impl Route {
    /// The road's cells from the gate to where it first meets the shrine, including both. An open route has none.
    pub fn road(&self, shrine: Cell) -> Vec<Cell> {
        if self.kind == RouteKind::Open {
            return Vec::new();
        }
        let corners = iter::once(self.gate).chain(self.waypoints.iter().copied());
        let legs = corners.clone().zip(corners.skip(1).chain([shrine])).flat_map(|(from, to)| from.walk_to(to));
        iter::once(self.gate).chain(legs).take_while(|&cell| cell != shrine).chain([shrine]).collect()
    }
}

fn usual_growth() -> u32 {
    10
}
