//! The town as it is seen behind a menu.

use glam::vec2;

use super::backdrop::Backdrop;
use super::blocks::{Block, CELL, SKIRT};
use super::camera::Framing;
use super::courier_poses::CourierPose;
use super::quarters::{DAWN, QuarterLook};
use super::{giant, ground, landmarks};
use crate::engine::graphics::art::{Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::modes::alley::rules::{Quarter, Tile, Town};

/// The art of a game, and of the morning after.
pub const SHEETS: SheetList = &[
    (Sheet::SCENERY, 0.8),
    (Sheet::SKYLINE, 1.0),
    (Sheet::TOWN, 1.0),
    (Sheet::ALLEY_GROUND, 1.0),
    (Sheet::ALLEY_PROPS, 1.0),
    (Sheet::COURIER, 0.56),
    (Sheet::BONES, 0.62),
    (Sheet::PAD, 0.7),
];

/// Draws the empty town, scrolling by.
pub fn draw_skyline(canvas: &mut Canvas, quarter: Quarter, time: f64) {
    let Framing { area, placement, .. } = Framing::still(canvas.viewport);
    let scroll = vec2((40.0 * time % 60_000.0) as f32, 0.0);
    let backdrop = Backdrop { look: QuarterLook::of(quarter), area, scroll, time, since_won: 0.0 };
    canvas.in_scene(|canvas| canvas.within(placement, |canvas| backdrop.draw_behind(canvas)));
}

/// Draws the morning after the chase, in the left half of the screen. `since` is the seconds for which it has been shown.
pub fn draw_morning(canvas: &mut Canvas, town: &Town, since: f32, time: f64) {
    const STREET: i32 = 2;
    let framing = Framing::still(canvas.viewport);
    let (width, floor) = (framing.area.size().x, -STREET as f32 * CELL);
    let backdrop = Backdrop { look: &DAWN, area: framing.area, scroll: vec2(0.0, 0.0), time, since_won: 0.0 };
    let area = Rect { min: vec2(-2.0 * CELL, floor), max: vec2(width + 2.0 * CELL, SKIRT) };
    let street = Block { tile: Tile::Street, left: 0, right: 1, bottom: 0, top: STREET, area, seen: area };
    canvas.in_scene(|canvas| {
        canvas.within(framing.placement, |canvas| backdrop.draw_behind(canvas));
        canvas.within(framing.placement * framing.town_to_screen(), |canvas| {
            let standing = |share: f32| at(vec2(share * width, floor));
            landmarks::draw_bell(canvas, standing(0.31), since);
            giant::draw_asleep(canvas, standing(0.11), wave(phase(time, 0.25)));
            ground::draw_street(canvas, town, &DAWN, street, STREET);
            CourierPose::delivering(time).puppet(time).draw(canvas, standing(0.43).scaled(0.6));
        });
    });
}
