//! Gathers the town's cells into rectangles, so that each is drawn as one thing, and repeats patterns across them.

use std::ops::Range;

use glam::{Vec2, vec2};

use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::motion::scatter;
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::alley::rules::Place;
use crate::modes::alley::rules::{Tile, Town};

pub const CELL: f32 = 64.0;
/// The grid has no edge, so a search of it stops after this many cells.
pub const REACH: i32 = 48;
/// A block in the lowest row is drawn this far below it, for a screen that shakes or shows more ground.
pub const SKIRT: f32 = 190.0;
/// How far a pattern may stick out of its own period.
const OVERHANG: f32 = 40.0;
const OUTLINE: f32 = 4.0;

/// A run of columns in which one kind of tile spans the same rows. `right` and `top` are just outside the block.
#[derive(Clone, Copy)]
pub struct Block {
    pub tile: Tile,
    pub left: i32,
    pub right: i32,
    pub bottom: i32,
    pub top: i32,
    pub area: Rect,
    /// The part of `area` that lies in the columns in view.
    pub seen: Rect,
}

/// How many steps in a row pass `test`, from step 1.
pub fn run(test: impl Fn(i32) -> bool) -> i32 {
    (1..=REACH).find(|&step| !test(step)).map_or(REACH, |step| step - 1)
}

/// The bottom left corner of a cell.
pub fn corner(column: i32, row: i32) -> Vec2 {
    vec2(column as f32, -row as f32) * CELL
}

/// Visits each block in or near the view once. Blocks above the view are included, because their supports reach down
/// into it.
pub fn each_block(town: &Town, [columns, rows]: &[Range<i32>; 2], mut visit: impl FnMut(Block)) {
    let (first, end) = (columns.start - 1, columns.end + 1);
    let span = |column, row| {
        let tile = town.tile(column, row);
        let starts = tile != Tile::Air && (row == 0 || town.tile(column, row - 1) != tile);
        starts.then(|| (tile, row + 1 + run(|step| town.tile(column, row + step) == tile)))
    };
    for bottom in 0..(rows.end + REACH / 4).min(town.rows()) {
        let mut column = first;
        while column < end {
            let Some((tile, top)) = span(column, bottom) else {
                column += 1;
                continue;
            };
            let same = |column| span(column, bottom) == Some((tile, top));
            let left = column - run(|step| same(column - step));
            let right = column + 1 + run(|step| same(column + step));
            let skirt = vec2(0.0, if bottom == 0 { SKIRT } else { 0.0 });
            let between = |left, right| Rect { min: corner(left, top), max: corner(right, bottom) + skirt };
            let (area, seen) = (between(left, right), between(column, right.min(end)));
            visit(Block { tile, left, right, bottom, top, area, seen });
            column = right;
        }
    }
}

impl Block {
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn columns_seen(self) -> Range<i32> {
        (self.seen.min.x / CELL) as i32..(self.seen.max.x / CELL) as i32
    }

    /// For each side: the column just outside it, its x, and the sign that mirrors a left-hand part to suit it.
    pub fn sides(self) -> [(i32, f32, f32); 2] {
        [(self.left - 1, self.area.min.x, 1.0), (self.right, self.area.max.x, -1.0)]
    }

    /// The y of the first solid surface below the block in this column, or a y below the screen if there is none.
    pub fn ground(self, town: &Town, column: i32) -> f32 {
        let solid = (0..self.bottom).rev().find(|&row| town.tile(column, row).is_solid());
        solid.map_or(SKIRT, |row| corner(column, row + 1).y)
    }

    /// The choice is always the same for one block and `salt`.
    pub fn pick<T: Copy>(self, choices: &[T], salt: i32) -> T {
        pick(choices, self.left, salt)
    }

    /// Repeats a part from side to side, with its origin at `y`.
    pub fn band(self, canvas: &mut Canvas, (part, period): (Part, f32), y: f32, ink: Ink) {
        let area = Rect { min: self.seen.min.with_y(f32::MIN), max: self.seen.max.with_y(f32::MAX) };
        repeat(canvas, (part, vec2(period, 0.0)), vec2(0.0, y), area, ink);
    }

    pub fn outline_sides(self, canvas: &mut Canvas, top: f32, bottom: f32) {
        for (_, x, _) in self.sides() {
            canvas.line(vec2(x, top), vec2(x, bottom), OUTLINE, SUMI);
        }
    }

    /// The visible part of the block between two heights.
    pub fn slice(self, top: f32, bottom: f32) -> Rect {
        Rect { min: self.seen.min.with_y(top), max: self.seen.max.with_y(bottom) }
    }
}

pub fn pick<T: Copy>(choices: &[T], index: i32, salt: i32) -> T {
    choices[(scatter(index as u32, salt as u32) * choices.len() as f32) as usize]
}

/// Repeats a part from `origin`, and cuts it off at the edges of `area`. It is not repeated along an axis whose period
/// is 0.
pub fn repeat(canvas: &mut Canvas, (part, period): (Part, Vec2), origin: Vec2, area: Rect, ink: Ink) {
    let copies = |axis: usize| {
        let copy = |edge: f32| ((edge - origin[axis]) / period[axis]).floor() as i32;
        let overhang = if period.min_element() > 0.0 { OVERHANG } else { 0.0 };
        if period[axis] > 0.0 { copy(area.min[axis] - overhang)..=copy(area.max[axis] + overhang - 0.5) } else { 0..=0 }
    };
    for down in copies(1) {
        for across in copies(0) {
            let place = origin + period * vec2(across as f32, down as f32);
            let (min, max) = (area.min - place, area.max - place);
            // A part is cut off by squashing whatever lies beyond the edge flat against it.
            let squash = |point: Vec2| (place + point).max(area.min).min(area.max);
            canvas.warped((part, Layer::Body), (&[min.x, max.x], &[min.y, max.y]), ink, squash);
        }
    }
}

/// Where a place in the town is drawn, in scene units.
pub fn point(place: Place) -> Vec2 {
    vec2(place.x.0 as f32, -place.y.0 as f32) * CELL
}
