//! What never changes in a level. A cell is a metre square, and rows count up from the bottom.

use super::kinds::SkeletonKind;
use super::level::Hint;
use super::place::Place;
use crate::engine::sim::Metres;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Water,
    Street,
    House,
    Barrel,
    Cart,
    Stall,
    Awning,
    Bough,
    Bridge,
    /// The props begin here. A loose tile falls soon after it is stepped on.
    Loose,
    Drum,
    /// A plank that bears only while the courier's lantern burns.
    Ghostly,
    Lamp,
    Kite,
    Fire,
    /// A rope hangs from a hook.
    Hook,
    Rope,
}

/// A column, and a row up from the bottom.
pub type Cell = (i32, i32);

pub struct Town {
    /// The tiles are stored column by column, and each column is `rows` long.
    pub(super) tiles: Vec<Tile>,
    pub(super) rows: i32,
    /// The start, and then the checkpoints.
    pub checkpoints: Vec<Place>,
    pub goal: Place,
    /// The centre of each letter.
    pub letters: [Place; Town::LETTERS],
    pub skeletons: Vec<SkeletonSpawn>,
    pub boats: Vec<BoatSpawn>,
    /// The giant gives chase once the courier is past this.
    pub giant: Option<Metres>,
    /// Whether there is a giant or any tile that is a prop.
    pub has_props: bool,
    /// For each section, where it ends and its hint.
    pub(super) hints: Vec<(Metres, Option<Hint>)>,
}

/// Where a skeleton starts, and the two posts that it patrols between.
#[derive(Clone, Copy)]
pub struct SkeletonSpawn {
    pub kind: SkeletonKind,
    pub at: Place,
    pub posts: [Metres; 2],
}

#[derive(Clone, Copy)]
pub struct BoatSpawn {
    /// Where the boat's left end is at its mooring, and at the far end of its trip.
    pub ends: [Metres; 2],
    pub deck: Metres,
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Street | Self::House | Self::Barrel | Self::Cart | Self::Stall | Self::Drum)
    }

    /// Whether the tile's top can be stood on. If such a tile is not solid, it can be jumped through from below.
    pub fn bears(self) -> bool {
        self.is_firm() || matches!(self, Self::Loose | Self::Drum | Self::Ghostly)
    }

    /// Whether it can be stood on for as long as one likes.
    pub fn is_firm(self) -> bool {
        self.is_solid() && self != Self::Drum || matches!(self, Self::Awning | Self::Bough | Self::Bridge)
    }

    pub fn is_a_prop(self) -> bool {
        !self.is_firm() && !matches!(self, Self::Air | Self::Water)
    }
}

impl Town {
    pub const LETTERS: usize = 3;

    /// Beyond the ends and the bottom of the level, the nearest tile repeats for ever. Above the top there is only air.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        if row >= self.rows {
            return Tile::Air;
        }
        self.tiles[(column.clamp(0, self.columns() - 1) * self.rows + row.max(0)) as usize]
    }

    pub fn tile_at(&self, Place { x, y }: Place) -> Tile {
        self.tile(x.0.floor() as i32, y.0.floor() as i32)
    }

    pub fn length(&self) -> Metres {
        Metres(self.columns().into())
    }

    /// Above this many rows there is only air.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn hint_at(&self, x: Metres) -> Option<Hint> {
        self.hints.get(self.hints.partition_point(|&(end, _)| end <= x))?.1
    }

    /// The height of the first thing at or below `place` that can be stood on.
    pub fn floor_under(&self, Place { x, y }: Place) -> Option<Metres> {
        let is_floor = |&top: &i32| self.tile(x.0.floor() as i32, top - 1).bears();
        (1..=self.rows.min(y.0 as i32)).rev().find(is_floor).map(|top| Metres(top.into()))
    }

    /// How many cells in a row are `tile`, going by `step` from the one beyond `cell`, within the level.
    pub fn run_of(&self, tile: Tile, (column, row): Cell, step: Cell) -> i32 {
        let is_inside = |&(column, row): &Cell| (0..self.columns()).contains(&column) && row >= 0;
        let cells = (1..).map(|count| (column + count * step.0, row + count * step.1)).take_while(is_inside);
        cells.take_while(|&(column, row)| self.tile(column, row) == tile).count() as i32
    }

    fn columns(&self) -> i32 {
        self.tiles.len() as i32 / self.rows
    }
}
