//! Collision boxes, and how they move through the town's tiles.

use std::ops::Range;

use super::place::{Place, Side};
use super::town::{Cell, Town};
use crate::engine::sim::Metres;

/// Boxes that only touch do not overlap. The courier's sizes are binary fractions, so he touches a wall exactly.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// The middle of the box's bottom edge.
    pub at: Place,
    pub half_width: Metres,
    pub height: Metres,
}

impl Body {
    pub fn around(middle: Place, radius: Metres) -> Self {
        Self { at: middle.raised(-radius), half_width: radius, height: radius * 2.0 }
    }

    pub fn overlaps(self, other: Self) -> bool {
        (self.at.x - other.at.x).abs() < self.half_width + other.half_width
            && self.at.y < other.head()
            && other.at.y < self.head()
    }

    pub fn head(self) -> Metres {
        self.at.y + self.height
    }

    pub fn is_in_a_solid(self, town: &Town) -> bool {
        self.columns().any(|column| cells(self.at.y, self.head()).any(|row| town.tile(column, row).is_solid()))
    }

    /// Moves the box sideways by less than a cell, and returns whether a wall stopped it. It steps up onto anything no
    /// higher than `ledge`.
    pub fn shift(&mut self, by: Metres, ledge: Metres, town: &Town) -> bool {
        let wanted = self.at.x + by;
        self.at.x = wanted.clamp(self.half_width, town.length() - self.half_width);
        if !self.is_in_a_solid(town) {
            return self.at.x != wanted;
        }
        let lifted = Self { at: Place { y: Metres(self.at.y.0.ceil()), ..self.at }, ..*self };
        if lifted.at.y - self.at.y <= ledge && !lifted.is_in_a_solid(town) {
            *self = lifted;
            return false;
        }
        self.at.x = match Side::towards(by) {
            Side::Left => Metres(f64::from(self.columns().start + 1)) + self.half_width,
            Side::Right => Metres(f64::from(self.columns().end - 1)) - self.half_width,
        };
        true
    }

    /// Moves the box up by less than a cell, and returns whether it hit a ceiling.
    pub fn climb(&mut self, by: Metres, town: &Town) -> bool {
        self.at.y += by;
        let has_struck = self.is_in_a_solid(town);
        if has_struck {
            self.at.y = Metres(self.head().0.floor()) - self.height;
        }
        has_struck
    }

    /// Moves the box down by less than a cell, and returns whether it landed. Floors are at whole heights, so only one
    /// height needs testing with `is_floor`.
    pub fn sink(&mut self, by: Metres, is_floor: impl FnOnce(Self) -> bool) -> bool {
        let level = Self { at: Place { y: Metres(self.at.y.0.floor()), ..self.at }, ..*self };
        let lands = self.at.y - by <= level.at.y && is_floor(level);
        self.at.y = if lands { level.at.y } else { self.at.y - by };
        lands
    }

    /// The cells that the box stands on. It must be at a whole height.
    pub fn cells_under(self) -> impl Iterator<Item = Cell> {
        self.columns().map(move |column| (column, self.at.y.0 as i32 - 1))
    }

    /// The cells that the box overlaps, once it has grown by `margin` on every side.
    pub fn cells_within(self, margin: Metres) -> impl Iterator<Item = Cell> {
        let columns = Self { half_width: self.half_width + margin, ..self }.columns();
        columns.flat_map(move |column| cells(self.at.y - margin, self.head() + margin).map(move |row| (column, row)))
    }

    fn columns(self) -> Range<i32> {
        cells(self.at.x - self.half_width, self.at.x + self.half_width)
    }
}

fn cells(from: Metres, to: Metres) -> Range<i32> {
    from.0.floor() as i32..to.0.ceil() as i32
}
