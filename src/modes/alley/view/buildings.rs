//! The street's houses and stalls.

use glam::vec2;

use super::blocks::{Block, CELL, corner, pick, run};
use super::ground::draw_street;
use super::materials::{GLAZES, PANELS, PLASTERS, SHOPS, STALL_CLOTHS, TIMBER, WARES, WINDOWS};
use super::quarters::QuarterLook;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, Colour, DEEP_PLUM, SUMI};
use crate::engine::graphics::motion::{Placement, at, scatter};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::alley::rules::{Tile, Town};

/// The width of a shop front, and the period of the bands that cross a building.
const BAY: f32 = 128.0;
/// The most rows of stone under a house.
const FOOTING: i32 = 3;

/// The row of a house's ground floor. A house that goes down to row 0 stands on stone, level with the nearest street.
fn ground_floor(town: &Town, house: Block) -> i32 {
    if house.bottom > 0 {
        return house.bottom;
    }
    let bank = |from: i32, way: i32| {
        let column = from + way * (1 + run(|step| town.tile(from + way * step, 0) == Tile::House));
        run(|step| matches!(town.tile(column, step - 1), Tile::Street | Tile::Water))
    };
    bank(house.left, -1).max(bank(house.right - 1, 1)).min(FOOTING).min(house.top - 2).max(0)
}

pub fn draw_house(canvas: &mut Canvas, town: &Town, look: &QuarterLook, house: Block) {
    let floor = ground_floor(town, house);
    let hangs = floor > 0 && (house.left..house.right).any(|column| !town.tile(column, floor - 1).is_solid());
    // A door at the foot of a drop would suggest that there is a street there.
    let has_shop = !hangs && floor > 0 && house.top - floor > 2;
    let upstairs = if has_shop { floor + 2 } else { floor };
    let [eaves, foot] = [house.top - 1, floor].map(|row| corner(0, row).y);
    let bays = (house.width() + 1) / 2;
    let bay_width = house.area.size().x / bays as f32;
    let bay_x = |bay: f32| house.area.min.x + bay * bay_width;
    let plaster = house.pick(PLASTERS, 1);

    if floor > house.bottom {
        draw_street(canvas, town, look, house, floor);
    } else if floor == 0 {
        canvas.fill(house.slice(foot, house.area.max.y), TIMBER);
    }
    if has_shop {
        for bay in 0..bays {
            let placement = at(vec2(bay_x(bay as f32 + 0.5), foot)).stretched(bay_width / BAY, 1.0);
            canvas.part(in_turn(SHOPS, house, 3, bay), placement, Ink::AS_DRAWN);
        }
    }
    // Rows of windows alternate with rows of panels, and under the roof there are always windows.
    for row in upstairs..house.top - 1 {
        let (top, bottom) = (corner(0, row + 1).y, corner(0, row).y);
        if (house.top - row) % 2 == 1 {
            house.band(canvas, (in_turn(PANELS, house, 2, row / 2), BAY), top, Ink::AS_DRAWN);
            canvas.fill(house.slice(top + 40.0, bottom), TIMBER);
            continue;
        }
        canvas.gradient(house.slice(top - 4.0, bottom), plaster.mix(DEEP_PLUM, 0.45), plaster);
        // A gatehouse's sill takes up part of its lowest row.
        let (y, most) = if hangs && row == floor { (top + 23.0, 0.8) } else { (top + 34.0, 1.0) };
        for bay in 0..bays {
            let placement = at(vec2(bay_x(bay as f32 + 0.5), y)).scaled((bay_width / 100.0).min(most));
            canvas.part(in_turn(WINDOWS, house, 4, bay + 2 * row), placement, Ink::AS_DRAWN);
        }
        for post in 0..=bays {
            let x = bay_x(post as f32).clamp(house.area.min.x + 4.0, house.area.max.x - 4.0);
            canvas.line(vec2(x, top), vec2(x, bottom), 8.0, TIMBER);
        }
    }
    canvas.gradient(house.slice(eaves - 4.0, eaves + 14.0), SUMI.fade(0.5), SUMI.fade(0.0));
    if hangs {
        house.band(canvas, (Part::TOWN_SILL, BAY), foot, Ink::AS_DRAWN);
    } else {
        canvas.line(house.seen.min.with_y(foot), house.seen.max.with_y(foot), 4.0, SUMI);
    }
    house.outline_sides(canvas, house.area.min.y, if floor == 0 { house.area.max.y } else { foot });
    for row in upstairs..house.top - 1 {
        let bottom = corner(0, row).y;
        if (house.top - row) % 2 == 1 && row > floor {
            draw_pent_roof(canvas, town, house, row, bottom - 26.0);
        } else if row == upstairs && has_shop {
            draw_pent_roof(canvas, town, house, row - 1, bottom - 2.0);
        }
    }
}

/// A pent roof is dark on top, so that it is not mistaken for a ledge.
fn draw_pent_roof(canvas: &mut Canvas, town: &Town, house: Block, row: i32, y: f32) {
    house.band(canvas, (Part::TOWN_PENT, BAY), y, Ink::AS_DRAWN);
    for (beside, x, sign) in house.sides() {
        if !town.tile(beside, row).is_solid() {
            canvas.part(Part::TOWN_PENT_END, at(vec2(x, y)).stretched(sign, 1.0), Ink::AS_DRAWN);
        }
    }
}

/// Cycles through `parts` from a start that depends on the block, so that neighbours differ.
fn in_turn(parts: &[Part], block: Block, salt: i32, turn: i32) -> Part {
    let first = (scatter(block.left as u32, (salt + block.top) as u32) * parts.len() as f32) as usize;
    parts[(first + turn as usize) % parts.len()]
}

/// Roofs are drawn after all the walls, because their eaves overlap the walls beside them.
pub fn draw_roof(canvas: &mut Canvas, town: &Town, house: Block) {
    // Neighbours of one height share a roof, and so a glaze.
    let ink = Ink::duotone(Colour::hex(0), pick(GLAZES, house.top, 5));
    house.band(canvas, (Part::TOWN_ROOF, BAY), house.area.min.y, ink);
    let gables = (house.width() + house.pick(&[0, 1], 8)) / 5;
    for gable in 0..gables {
        canvas.part(Part::TOWN_GABLE, at(house.area.at((gable as f32 + 0.5) / gables as f32, 0.0)), ink);
    }
    for (beside, x, sign) in house.sides() {
        let top = house.area.min.with_x(x);
        if town.tile(beside, house.top - 1) != Tile::House {
            canvas.part(Part::TOWN_EAVE, at(top).stretched(sign, 1.0), ink);
        } else if town.tile(beside, house.top) == Tile::House {
            canvas.line(top, top + vec2(0.0, CELL), 4.0, SUMI);
        }
    }
}

pub fn draw_stall(canvas: &mut Canvas, stall: Block) {
    let Rect { min, max } = stall.area;
    let (top, bottom) = (min.y + 14.0, max.y - 17.0);
    let (shelves, width) = (stall.top - stall.bottom, stall.width());
    let pitch = (bottom - top) / shelves as f32;
    let size = (pitch / 48.0).min(1.0);
    let cloth = stall.pick(STALL_CLOTHS, 6);
    canvas.gradient(stall.slice(top, bottom), cloth.mix(SUMI, 0.3), cloth);
    for shelf in 0..shelves {
        let y = top + pitch * (shelf as f32 + 0.5);
        if shelf > 0 {
            canvas.line(vec2(min.x, y - pitch / 2.0), vec2(max.x, y - pitch / 2.0), 4.0, CEDAR);
        }
        // The top shelf has the signboard in its middle, and lanterns alternate with wares below.
        let has_sign = shelf == 0 && width > 2;
        if has_sign {
            canvas.part(Part::TOWN_SIGNBOARD, at(vec2(stall.area.centre().x, y)).scaled(size), Ink::AS_DRAWN);
        }
        for place in 0..width {
            let off_centre = place as f32 + 0.5 - width as f32 / 2.0;
            if !has_sign || off_centre.abs() > 0.5 + size / 2.0 {
                let lit = shelf % 2 == 0 && (shelves > 1 || place == 0 || place == width - 1);
                let ware = if lit { Part::TOWN_WARE_LANTERNS } else { in_turn(WARES, stall, 7, place + shelf) };
                let x = stall.area.centre().x + off_centre * (CELL - 14.0 / width as f32);
                canvas.part(ware, at(vec2(x, y)).scaled(size), Ink::AS_DRAWN);
            }
        }
    }
    for (_, x, sign) in stall.sides() {
        canvas.line(vec2(x + 4.0 * sign, top), vec2(x + 4.0 * sign, bottom), 6.0, CEDAR);
    }
    stall.band(canvas, (Part::TOWN_STALL_TOP, BAY), min.y, Ink::AS_DRAWN);
    stall.band(canvas, (Part::TOWN_VALANCE, CELL), max.y, Ink::AS_DRAWN);
    stall.outline_sides(canvas, min.y - 1.0, max.y - 4.0);
    for (_, x, sign) in stall.sides() {
        canvas.part(Part::TOWN_STALL_END, at(min.with_x(x)).stretched(sign, 1.0), Ink::AS_DRAWN);
    }
}
