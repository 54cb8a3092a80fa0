//! Maps of square cells. A point is measured in cells from the top left corner.

use std::fmt;
use std::ops::{Index, IndexMut};

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A column and a row, from zero at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a cell, as [column, row]")]
pub struct Cell(pub i16, pub i16);

impl Cell {
    pub fn at(point: Vec2) -> Self {
        Self(point.x.floor() as i16, point.y.floor() as i16)
    }

    pub fn centre(self) -> Vec2 {
        vec2(f32::from(self.0) + 0.5, f32::from(self.1) + 0.5)
    }

    /// The cells to the right, below, above and to the left. They may lie off the map.
    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (0, -1), (-1, 0)].map(|(right, down)| Self(self.0 + right, self.1 + down))
    }

    /// The cell on the opposite side of this one from `other`.
    pub fn beyond(self, other: Self) -> Self {
        Self(2 * self.0 - other.0, 2 * self.1 - other.1)
    }

    /// Every cell of the box with these two corners, row by row.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> + Clone {
        (self.1..=last.1).flat_map(move |row| (self.0..=last.0).map(move |column| Self(column, row)))
    }

    /// The cells after this one up to `last`: along the row, and then along the column.
    pub fn walk_to(self, last: Self) -> impl Iterator<Item = Self> {
        let step = move |&Self(column, row): &Self| match (last.0 - column, last.1 - row) {
            (0, 0) => None,
            (0, down) => Some(Self(column, row + down.signum())),
            (right, _) => Some(Self(column + right.signum(), row)),
        };
        std::iter::successors(step(&self), step)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}, {}]", self.0, self.1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    columns: i16,
    rows: i16,
    items: Box<[T]>,
}

impl<T> Grid<T> {
    pub fn new((columns, rows): (i16, i16), item: impl FnMut(Cell) -> T) -> Self {
        Self { columns, rows, items: Cell(0, 0).through(Cell(columns - 1, rows - 1)).map(item).collect() }
    }

    /// The numbers of columns and rows.
    pub fn size(&self) -> (i16, i16) {
        (self.columns, self.rows)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.0) && (0..self.rows).contains(&cell.1)
    }

    /// Returns `None` for a cell that is off the map.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<T> {
        Cell(0, 0).through(Cell(self.columns - 1, self.rows - 1))
    }

    /// The cells of the map that the box with these two corners touches.
    pub fn cells_in(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = Cell> + Clone + use<T> {
        let corner = Cell(self.columns - 1, self.rows - 1).centre();
        Cell::at(min.max(Vec2::ZERO)).through(Cell::at(max.min(corner)))
    }

    pub fn fill(&mut self, item: T)
    where
        T: Clone,
    {
        self.items.fill(item);
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        cell.1 as usize * self.columns as usize + cell.0 as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.items[self.offset(cell)]
    }
}
