//! The map in play: what lies and stands on each cell, and the ways across it.

use super::command::Refusal;
use super::kinds::{PropKind, TowerKind};
use super::level::{Level, Tile};
use super::{Cell, FlowField, Grid};
use crate::engine::sim::Handle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub tile: Tile,
    pub is_road: bool,
    pub tower: Option<Handle>,
}

/// One route of the level.
#[derive(Clone, Debug)]
pub struct Way {
    pub gate: Cell,
    /// The cells of the road. An open route has none.
    pub road: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub shrine: Cell,
    pub ways: Vec<Way>,
    plots: Grid<Plot>,
    /// `flow` leads around the towers. `rampage` leads through them, for enraged foes.
    flow: FlowField,
    rampage: FlowField,
}

impl Field {
    /// The level must have passed `check_form`. A road, a gate and the shrine clear whatever stood in their way, and a
    /// road bridges water.
    pub fn new(level: &Level) -> Self {
        let tiles = level.tiles();
        let mut plots = Grid::new(tiles.size(), |cell| Plot { tile: tiles[cell], is_road: false, tower: None });
        let ways: Vec<_> =
            level.routes.iter().map(|route| Way { gate: route.gate, road: route.road(level.shrine) }).collect();
        for cell in ways.iter().flat_map(|way| way.road.iter().copied().chain([way.gate])).chain([level.shrine]) {
            let plot = &mut plots[cell];
            plot.is_road = true;
            if !matches!(plot.tile, Tile::Water | Tile::Gravel) {
                plot.tile = Tile::Grass;
            }
        }
        let flow = FlowField::new(plots.size());
        let mut field = Self { shrine: level.shrine, ways, plots, rampage: flow.clone(), flow };
        field.search_ways();
        field
    }

    pub fn plots(&self) -> &Grid<Plot> {
        &self.plots
    }

    pub fn flow(&self) -> &FlowField {
        &self.flow
    }

    pub fn rampage(&self) -> &FlowField {
        &self.rampage
    }

    pub fn tower_on(&self, cell: Cell) -> Option<Handle> {
        self.plots.get(cell)?.tower
    }

    pub fn prop_on(&self, cell: Cell) -> Option<PropKind> {
        if let Tile::Prop(kind) = self.plots.get(cell)?.tile { Some(kind) } else { None }
    }

    pub fn open_gates(&self) -> impl Iterator<Item = Cell> + Clone {
        self.ways.iter().filter(|way| way.road.is_empty()).map(|way| way.gate)
    }

    /// Checks that the ground allows this kind of tower. Only a fence can stand on a road.
    pub fn check_ground(&self, cell: Cell, kind: TowerKind) -> Result<(), Refusal> {
        let plot = self.plots.get(cell).ok_or(Refusal::BadGround)?;
        match plot.tile {
            _ if plot.tower.is_some() => Err(Refusal::Taken),
            _ if cell == self.shrine || self.ways.iter().any(|way| way.gate == cell) => Err(Refusal::BadGround),
            _ if plot.is_road => (kind == TowerKind::Fence).then_some(()).ok_or(Refusal::BadGround),
            Tile::Grass => Ok(()),
            Tile::Prop(_) => Err(Refusal::Taken),
            Tile::Gravel | Tile::Water | Tile::Thicket | Tile::Crag => Err(Refusal::BadGround),
        }
    }

    /// Fills `trial` with the paths that there would be if `cell` were built on.
    pub fn try_blocking(&self, cell: Cell, trial: &mut FlowField) {
        trial.search(self.shrine, |other| other != cell && self.plots[other].is_open());
    }

    /// `trial` must come from `try_blocking` on this cell, which saves a second search. It is left holding the old
    /// paths.
    pub(super) fn add_tower(&mut self, cell: Cell, tower: Option<Handle>, trial: &mut FlowField) {
        self.plots[cell].tower = tower;
        std::mem::swap(&mut self.flow, trial);
    }

    pub(super) fn remove_tower(&mut self, cell: Cell) {
        self.plots[cell].tower = None;
        self.flow.search(self.shrine, |cell| self.plots[cell].is_open());
    }

    pub(super) fn clear_prop(&mut self, cell: Cell) {
        self.plots[cell].tile = Tile::Grass;
        self.search_ways();
    }

    fn search_ways(&mut self) {
        self.flow.search(self.shrine, |cell| self.plots[cell].is_open());
        self.rampage.search(self.shrine, |cell| self.plots[cell].is_ground());
    }
}

impl Plot {
    pub fn is_ground(self) -> bool {
        self.is_road || matches!(self.tile, Tile::Grass | Tile::Gravel)
    }

    pub(super) fn is_open(self) -> bool {
        self.is_ground() && self.tower.is_none()
    }
}
