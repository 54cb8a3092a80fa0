//! The floors that come and go: boats, loose tiles and ghostly planks.

use arrayvec::ArrayVec;

use super::boat::Boat;
use super::body::Body;
use super::town::{Cell, Tile, Town};
use super::tuning::{Boats, Loose};
use crate::engine::sim::{Seconds, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Tile,
    Boat(usize),
}

#[derive(Clone)]
pub struct Floors {
    pub boats: Vec<Boat>,
    /// The oldest crack comes first.
    cracks: ArrayVec<Crack, 12>,
    /// The courier's lantern burns, and ghostly planks bear, until this tick.
    pub lit_until: Tick,
}

/// A row of loose tiles that is giving way, outwards from the one that was stepped on.
#[derive(Clone, Copy)]
struct Crack {
    origin: Cell,
    /// The row's first and last columns.
    ends: [i32; 2],
    since: Tick,
    tuning: Loose,
}

/// When one loose tile starts to shake, when it falls and when it is back.
#[derive(Clone, Copy)]
pub struct Collapse {
    pub shakes: Tick,
    pub falls: Tick,
    pub mends: Tick,
}

impl Floors {
    pub fn new(town: &Town) -> Self {
        Self { boats: town.boats.iter().map(Boat::new).collect(), cracks: ArrayVec::new(), lit_until: Tick(0) }
    }

    /// Puts everything back as it was at the start, without allocating.
    pub fn reset(&mut self, town: &Town) {
        self.boats.iter_mut().zip(&town.boats).for_each(|(boat, spawn)| *boat = Boat::new(spawn));
        self.cracks.clear();
        self.lit_until = Tick(0);
    }

    /// What a box at a whole height stands on.
    pub fn under(&self, body: Body, now: Tick, town: &Town, tuning: &Boats) -> Option<Footing> {
        let deck = || self.boats.iter().position(|boat| boat.bears(body, now, tuning)).map(Footing::Boat);
        body.cells_under().any(|cell| self.bears(cell, now, town)).then_some(Footing::Tile).or_else(deck)
    }

    /// The latest collapse of a loose tile, which may be over.
    pub fn collapse_of(&self, (column, row): Cell) -> Option<Collapse> {
        let holds = |crack: &&Crack| crack.origin.1 == row && (crack.ends[0]..=crack.ends[1]).contains(&column);
        let crack = self.cracks.iter().rfind(holds)?;
        let reaches = |column: i32| {
            crack.since + Seconds(f64::from((column - crack.origin.0).abs()) / crack.tuning.spread.0).ticks()
        };
        let (delay, last) = (crack.tuning.delay.ticks(), reaches(crack.ends[0]).max(reaches(crack.ends[1])));
        let shakes = reaches(column);
        Some(Collapse { shakes, falls: shakes + delay, mends: last + delay + crack.tuning.mend.ticks() })
    }

    /// Starts a crack at a cell that is stood on, if that is a loose tile in a whole row. Says whether it did.
    pub fn crack(&mut self, origin: Cell, now: Tick, town: &Town, tuning: Loose) -> bool {
        let is_whole =
            town.tile(origin.0, origin.1) == Tile::Loose && self.collapse_of(origin).is_none_or(|it| now >= it.mends);
        if is_whole {
            if self.cracks.is_full() {
                self.cracks.remove(0);
            }
            let ends = [-1, 1].map(|way| origin.0 + way * town.run_of(Tile::Loose, origin, (way, 0)));
            self.cracks.push(Crack { origin, ends, since: now, tuning });
        }
        is_whole
    }

    fn bears(&self, cell: Cell, now: Tick, town: &Town) -> bool {
        match town.tile(cell.0, cell.1) {
            Tile::Loose => self.collapse_of(cell).is_none_or(|it| !(it.falls..it.mends).contains(&now)),
            Tile::Ghostly => now < self.lit_until,
            tile => tile.bears(),
        }
    }
}
