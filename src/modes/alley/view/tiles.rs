//! Everything that the courier runs on, what holds it up, and what he can fall into.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::blocks::{Block, CELL, SKIRT, corner, each_block, pick, repeat};
use super::buildings::{draw_house, draw_roof, draw_stall};
use super::ground::{draw_buried, draw_street, draw_wall_details};
use super::quarters::QuarterLook;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, NIGHT, PERSIMMON, PLUM};
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::alley::rules::{Tile, Town};

const POLE: (Part, f32) = (Part::TOWN_POLE, 64.0);
const PILE: (Part, f32) = (Part::TOWN_PILE, 128.0);
const TRUNK: (Part, f32) = (Part::TOWN_TRUNK, 256.0);
const BARRELS: [Part; 4] = [Part::TOWN_BARREL, Part::TOWN_CRATE, Part::TOWN_BARREL, Part::TOWN_BALE];
/// The columns from one street lamp to the next.
const LAMP_SPACING: i32 = 11;
/// How far the water's surface lies below the top of its highest cell.
const WATER_DROP: f32 = 28.0;
const WAVE_LENGTH: f32 = 128.0;
/// The distance from one row of waves down to the next.
const WAVE_PITCH: f32 = 38.0;
const MIST_LENGTH: f32 = 384.0;
/// How high the foot of the town is shaded.
const GLOOM: f32 = 96.0;
const DEPTHS: Colour = Colour::hex(0x14122C);

/// Draws the supports, the decorations and then the tiles. `cells` is the columns and the rows in view.
pub fn draw_behind(canvas: &mut Canvas, town: &Town, look: &QuarterLook, cells: &[Range<i32>; 2], time: f64) {
    each_block(town, cells, |block| draw_decorations(canvas, town, block, time));
    each_block(town, cells, |block| draw_supports(canvas, town, block));
    each_block(town, cells, |block| match block.tile {
        Tile::Water => draw_waves(canvas, block, -1, time),
        Tile::Street => draw_street(canvas, town, look, block, block.top),
        _ => {}
    });
    draw_buried(canvas, town, look, cells);
    each_block(town, cells, |block| match block.tile {
        Tile::House => draw_house(canvas, town, look, block),
        Tile::Street => draw_wall_details(canvas, look, block),
        _ => {}
    });
    each_block(town, cells, |block| match block.tile {
        Tile::House => draw_roof(canvas, town, block),
        Tile::Stall => draw_stall(canvas, block),
        _ => draw_fitting(canvas, block),
    });
}

/// Draws the water and the mist, which characters and boats sink behind.
pub fn draw_water(canvas: &mut Canvas, town: &Town, cells: &[Range<i32>; 2], time: f64) {
    each_block(town, cells, |block| {
        if block.tile == Tile::Water {
            draw_pool(canvas, block, time);
        }
    });
    let end = cells[0].end + 1;
    let mut column = cells[0].start - 1;
    draw_gloom(canvas, Rect { min: corner(column, 0).with_y(-GLOOM), max: corner(end, 0) }, 0.55);
    while column < end {
        let bank = (column..end).find(|&column| !matches!(town.tile(column, 0), Tile::Air | Tile::Fire)).unwrap_or(end);
        if bank > column {
            draw_drop(canvas, Rect { min: corner(column, 3), max: corner(bank, 0) }, time);
        }
        column = bank + 1;
    }
}

fn draw_decorations(canvas: &mut Canvas, town: &Town, block: Block, time: f64) {
    let top = block.area.min.y;
    let is_clear = |column, row| town.tile(column, row) == Tile::Air;
    if block.tile == Tile::Street {
        for column in block.columns_seen().filter(|&column| is_clear(column, block.top)) {
            let foot = corner(column, block.top) + vec2(CELL / 2.0, 0.0);
            let has_room = [column - 1, column, column + 1].into_iter().all(|column| {
                town.tile(column, block.top - 1) == Tile::Street
                    && is_clear(column, block.top)
                    && is_clear(column, block.top + 1)
            });
            let (place, luck) = (column.rem_euclid(LAMP_SPACING), scatter(column as u32, 20));
            if has_room && place == 4 {
                canvas.part(Part::TOWN_LAMP, at(foot), Ink::AS_DRAWN);
                draw_glow(canvas, foot - vec2(0.0, 52.0), time);
            } else if has_room && place % 4 == 2 && luck < 0.45 {
                canvas.part(Part::TOWN_FENCE, at(foot), Ink::AS_DRAWN);
            } else if luck > 0.78 && is_clear(column, block.top + 1) {
                let size = pick(&[0.7, -0.8, 1.0, -0.6_f32], column, 21);
                canvas.part(Part::TOWN_TUFT, at(foot).stretched(size, size.abs()), Ink::AS_DRAWN);
            }
        }
    } else if block.tile == Tile::House {
        let perch = block.left + block.width() / 3;
        if block.pick(&[true, false, false], 22) && is_clear(perch, block.top) {
            let breath = 1.0 + 0.04 * wave(phase(time, 0.3));
            let placement = at(corner(perch, block.top)).moved(CELL / 2.0, 0.0).stretched(1.0, breath);
            canvas.part(Part::TOWN_CAT, placement, Ink::AS_DRAWN);
        }
        for (beside, x, sign) in block.sides() {
            if is_clear(beside, block.top - 1) && is_clear(beside, block.top - 2) && scatter(beside as u32, 23) < 0.6 {
                let sway = 4.0 * wave(phase(time, 0.4) + x / 300.0);
                let hook = vec2(x - 13.0 * sign, top + 46.0);
                canvas.part(Part::TOWN_LANTERN, at(hook).turned(6.0 * sign + sway), Ink::AS_DRAWN);
                draw_glow(canvas, hook + vec2(0.0, 28.0), time);
            }
        }
    }
}

fn draw_glow(canvas: &mut Canvas, centre: Vec2, time: f64) {
    let strength = 0.42 + 0.06 * wave(phase(time, 1.3) + centre.x / 170.0);
    canvas.part(Part::FX_GLOW, at(centre).scaled(0.9), Ink::from(PERSIMMON.fade(strength)).glowing());
}

fn draw_supports(canvas: &mut Canvas, town: &Town, block: Block) {
    let Rect { min, max } = block.area;
    let post = |canvas: &mut Canvas, (part, period): (Part, f32), x: f32, top: f32| {
        let ground = block.ground(town, (x / CELL).floor() as i32);
        if ground > top {
            let area = Rect { min: vec2(f32::MIN, top), max: vec2(f32::MAX, ground) };
            repeat(canvas, (part, vec2(0.0, period)), vec2(x, top), area, Ink::AS_DRAWN);
        }
    };
    // There is a post near each end, and others between them at no more than the given number of cells apart.
    let posts = |inset: f32, most: i32| {
        let gaps = (block.width() + most - 1) / most;
        (0..=gaps).map(move |post| min.x + inset + (max.x - min.x - 2.0 * inset) * post as f32 / gaps as f32)
    };
    match block.tile {
        Tile::House if block.bottom > 0 => posts(16.0, 4).for_each(|x| post(canvas, PILE, x, max.y)),
        Tile::Stall => {
            // A pool of lamplight on the ground shows that there is a way underneath.
            let pool = at(block.area.at(0.5, 1.0)).moved(0.0, CELL).stretched(0.6 * block.width() as f32, 1.2);
            canvas.part(Part::FX_GLOW, pool, Ink::from(PERSIMMON.fade(0.7)).glowing());
            posts(20.0, 5).for_each(|x| post(canvas, POLE, x, max.y - 8.0));
        }
        Tile::Awning => posts(12.0, 4).for_each(|x| post(canvas, POLE, x, min.y + 8.0)),
        Tile::Bough => {
            let x = block.area.centre().x + block.pick(&[-14.0, 6.0, 18.0], 24);
            let spread = (block.width() as f32 / 4.0).clamp(0.6, 1.2);
            post(canvas, TRUNK, x, min.y + 16.0);
            canvas.part(Part::TOWN_LIMBS, at(vec2(x - 6.0, min.y + 14.0)).stretched(spread, 1.0), Ink::AS_DRAWN);
        }
        Tile::Bridge => {
            for x in posts(40.0, 3) {
                post(canvas, PILE, x, min.y + 16.0);
                canvas.part(Part::TOWN_BRACE, at(vec2(x, min.y)), Ink::AS_DRAWN);
            }
            block.band(canvas, (Part::TOWN_RAILING, CELL), min.y, Ink::AS_DRAWN);
            for (_, x, sign) in block.sides() {
                canvas.part(Part::TOWN_NEWEL, at(vec2(x + 5.0 * sign, min.y)), Ink::AS_DRAWN);
            }
        }
        _ => {}
    }
}

/// Barrels, carts and one-way platforms.
fn draw_fitting(canvas: &mut Canvas, block: Block) {
    let top = block.area.min.y;
    let middle = |column, row| at(corner(column, row)).moved(CELL / 2.0, 0.0);
    match block.tile {
        Tile::Barrel => {
            for row in block.bottom..block.top {
                for column in block.columns_seen() {
                    canvas.part(pick(&BARRELS, column, 30 + row), middle(column, row), Ink::AS_DRAWN);
                }
            }
        }
        Tile::Cart => {
            for column in (block.left + 1..block.right).step_by(3) {
                canvas.part(Part::TOWN_CART, middle(column, block.bottom), Ink::AS_DRAWN);
            }
        }
        Tile::Awning => {
            block.band(canvas, (Part::TOWN_AWNING, CELL), top, Ink::AS_DRAWN);
            for (_, x, sign) in block.sides() {
                canvas.part(Part::TOWN_AWNING_END, at(vec2(x, top)).stretched(sign, 1.0), Ink::AS_DRAWN);
            }
        }
        Tile::Bough => {
            let (first, last) = (block.area.min.x + 40.0, block.area.max.x - 40.0);
            let gaps = (block.width() - 1).max(1);
            // The lower puffs hang between the upper ones, and behind them.
            for (puffs, shift, drop) in [(gaps, 0.5, 17.0), (gaps + 1, 0.0, 0.0)] {
                for puff in 0..puffs {
                    let x = first + (last - first) * (puff as f32 + shift) / gaps as f32;
                    let placement = at(vec2(x, top + drop)).stretched(block.pick(&[1.0, -1.0], 25 + puff), 1.0);
                    canvas.part(Part::TOWN_BOUGH, placement, Ink::AS_DRAWN);
                }
            }
            let crown = Rect { min: vec2(first - 35.0, f32::MIN), max: vec2(last + 35.0, f32::MAX) };
            repeat(canvas, (Part::TOWN_BOUGH_TOP, vec2(CELL, 0.0)), vec2(0.0, top), crown, Ink::AS_DRAWN);
        }
        Tile::Bridge => {
            block.band(canvas, (Part::TOWN_DECK, 2.0 * CELL), top, Ink::AS_DRAWN);
            block.outline_sides(canvas, top - 1.0, top + 25.0);
        }
        _ => {}
    }
}

fn draw_pool(canvas: &mut Canvas, pool: Block, time: f64) {
    let surface = pool.area.min.y + WATER_DROP;
    for row in 0..((pool.area.max.y - surface) / WAVE_PITCH).ceil() as i32 {
        draw_waves(canvas, pool, row, time);
    }
    for column in pool.columns_seen().filter(|&column| scatter(column as u32, 40) < 0.3) {
        let shimmer = wave(phase(time, 0.6) + scatter(column as u32, 41));
        let placement = at(corner(column, 0).with_y(surface)).moved(CELL / 2.0 + 3.0 * shimmer, 22.0);
        canvas.part(Part::TOWN_GLINT, placement.stretched(0.85 + 0.2 * shimmer, 1.0), Ink::AS_DRAWN.fade(0.8));
    }
}

/// Row 0 is the surface, and later rows are lower and darker. Row -1 is behind the characters.
fn draw_waves(canvas: &mut Canvas, pool: Block, row: i32, time: f64) {
    let swell = phase(time, 0.35) + 0.37 * row as f32;
    let (depth, dark) = if row < 0 { (-10.0, 0.5) } else { (WAVE_PITCH * row as f32, (0.3 * row as f32).min(0.8)) };
    let x = WAVE_LENGTH * (phase(time, 0.08) + 0.42 * row as f32) + 9.0 * wave(swell);
    let origin = vec2(x, pool.area.min.y + WATER_DROP + depth + 2.5 * wave(swell + 0.25));
    let ink = Ink::duotone(Colour::hex(0).mix(NIGHT, dark), Colour::hex(0xFFFFFF).mix(NIGHT, dark));
    repeat(canvas, (Part::TOWN_WAVE, vec2(WAVE_LENGTH, 0.0)), origin, pool.seen, ink);
}

fn draw_drop(canvas: &mut Canvas, area: Rect, time: f64) {
    draw_gloom(canvas, area, 1.0);
    for (y, hertz, opacity) in [(-116.0, 0.015, 0.22), (-62.0, -0.022, 0.16)] {
        let origin = vec2(MIST_LENGTH * phase(time, hertz) + y, y);
        repeat(canvas, (Part::TOWN_MIST, vec2(MIST_LENGTH, 0.0)), origin, area, PLUM.fade(opacity).into());
    }
}

/// Darkens `area` towards its foot, and what lies under it.
fn draw_gloom(canvas: &mut Canvas, area: Rect, opacity: f32) {
    canvas.gradient(area, DEPTHS.fade(0.0), DEPTHS.fade(opacity));
    canvas.fill(Rect::from_corner(area.at(0.0, 1.0), area.size().with_y(SKIRT)), DEPTHS.fade(opacity));
}
