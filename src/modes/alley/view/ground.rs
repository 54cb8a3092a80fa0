//! The street in section: its paving, two rows of masonry, and the earth below with what is buried in it.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::blocks::{Block, CELL, corner, pick, repeat};
use super::materials::{BURIED, MORTAR};
use super::quarters::QuarterLook;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, PEACH, SUMI};
use crate::engine::graphics::motion::{Placement, at, scatter};
use crate::engine::render::Ink;
use crate::modes::alley::rules::{Tile, Town};

const STONES: (Part, Vec2) = (Part::TOWN_STONES, vec2(384.0, 144.0));
const STRATA: (Part, Vec2) = (Part::GROUND_STRATUM, vec2(384.0, 128.0));
const MASONRY_ROWS: i32 = 2;
/// The thickness of the paving, and of the course of cut stone that the masonry rests on.
const PAVING: f32 = 20.0;
const COURSE: f32 = 24.0;
/// The columns from one thing in the wall, or in one row of the earth, to the next.
const SPACING: i32 = 5;

/// Draws the ground below the row `top`, as the street or as the footing of a house.
pub fn draw_street(canvas: &mut Canvas, town: &Town, look: &QuarterLook, block: Block, top: i32) {
    let (surface, stone) = (corner(0, top).y, Ink::duotone(look.stone[0], look.stone[1]));
    let foot = corner(0, top - MASONRY_ROWS).y.min(block.area.max.y);
    // The patterns are fixed to the town, so that they run on through steps and under houses.
    if foot < block.area.max.y {
        let earth = block.slice(foot, block.area.max.y);
        canvas.fill(earth, look.earth.mix(SUMI, 0.15));
        repeat(canvas, STRATA, vec2(0.0, -24.0), earth, PEACH.into());
    }
    let face = block.slice(surface + PAVING, foot - COURSE);
    canvas.fill(face, MORTAR.mix(look.stone[0], 0.3));
    repeat(canvas, STONES, vec2(0.0, -104.0), face, stone);
    block.band(canvas, (Part::GROUND_FOOTING, 2.0 * CELL), foot - COURSE, stone);

    let is_bare = |beside, row| !matches!(town.tile(beside, row), Tile::Street | Tile::House);
    for (beside, x, sign) in block.sides() {
        // Cornerstones hold the earth back wherever it would meet the air, or the masonry of a lower step.
        let meets_masonry = |row| {
            row < top - MASONRY_ROWS
                && !is_bare(beside, row)
                && town.tile(beside, row + MASONRY_ROWS) != Tile::Street
                && block.tile == Tile::Street
        };
        for row in (block.bottom..top).filter(|&row| is_bare(beside, row) || meets_masonry(row)) {
            canvas.part(Part::TOWN_QUOIN, at(corner(0, row + 1).with_x(x)).stretched(sign, 1.0), stone);
        }
    }
    block.band(canvas, (Part::TOWN_PAVING, 4.0 * CELL), surface, Ink::AS_DRAWN);
    for (beside, x, sign) in block.sides() {
        if is_bare(beside, top - 1) || town.tile(beside, top) == Tile::Street {
            canvas.part(Part::TOWN_KERB, at(vec2(x, surface)).stretched(sign, 1.0), Ink::AS_DRAWN);
        }
    }
}

/// Ivy, drains and shrines in the masonry, and the roots that hang under it.
pub fn draw_wall_details(canvas: &mut Canvas, look: &QuarterLook, street: Block) {
    const DETAILS: [(Part, f32); 4] = [
        (Part::GROUND_IVY, PAVING),
        (Part::GROUND_DRAIN, 74.0),
        (Part::GROUND_IVY, PAVING),
        (Part::GROUND_NICHE, 66.0),
    ];
    if street.top - street.bottom <= MASONRY_ROWS {
        return;
    }
    let seen = street.columns_seen();
    for column in (seen.start - 1).max(street.left + 2)..(seen.end + 2).min(street.right - 1) {
        let (top, flip) = (at(corner(column, street.top)), pick(&[1.0, -1.0], column, 50));
        match column % SPACING {
            0 if scatter(column as u32, 51) < 0.75 => {
                let (part, depth) = DETAILS[(column / SPACING).rem_euclid(DETAILS.len() as i32) as usize];
                canvas.part(part, top.moved(0.0, depth).stretched(flip, 1.0), Ink::AS_DRAWN);
            }
            2 if scatter(column as u32, 53) < 0.5 => {
                let placement = top.moved(0.0, MASONRY_ROWS as f32 * CELL).stretched(flip, 0.7);
                canvas.part(Part::GROUND_ROOTS, placement, in_the_earth(look));
            }
            _ => {}
        }
    }
}

/// `cells` is the columns and the rows in view.
pub fn draw_buried(canvas: &mut Canvas, town: &Town, look: &QuarterLook, [columns, rows]: &[Range<i32>; 2]) {
    for row in rows.start.max(1)..rows.end {
        // The rows are staggered, and a thing lies on a corner between four cells.
        for column in (columns.start - 2..columns.end + 2).filter(|column| (column + 2 * row) % SPACING == 0) {
            let is_earth = |column| (row - 1..=row + MASONRY_ROWS).all(|row| town.tile(column, row) == Tile::Street);
            if scatter(column as u32, 54 + row as u32) < 0.62 && (column - 2..column + 2).all(is_earth) {
                let luck = scatter(column as u32, 80 + row as u32) - 0.5;
                let placement =
                    at(corner(column, row)).turned(24.0 * luck).stretched(pick(&[0.9, -0.9], column, row), 0.9);
                canvas.part(
                    BURIED[(column / SPACING + 2 * row).rem_euclid(BURIED.len() as i32) as usize],
                    placement,
                    in_the_earth(look),
                );
            }
        }
    }
}

/// What is buried is dimmed, so that it is not mistaken for something that he can meet.
fn in_the_earth(look: &QuarterLook) -> Ink {
    Ink::duotone(look.earth.mix(SUMI, 0.8), look.earth.mix(Colour::hex(0xFFFFFF), 0.68))
}
