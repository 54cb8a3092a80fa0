//! The editor's page of slots: where they are, and how one is drawn.

use glam::{Vec2, vec2};

use super::draft::{Draft, SLOTS_PER_BAR};
use super::portraits;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::shell::button::TARGET;
use crate::shell::layout::{body, tiles};

pub const BARS_PER_PAGE: usize = 4;
pub const SLOTS_PER_PAGE: usize = BARS_PER_PAGE * SLOTS_PER_BAR;
const LARGEST_SLOT: Vec2 = vec2(72.0, 64.0);

/// A wide screen has a bar in each row, and the buttons that turn the page at its right. An upright one has half a bar.
pub fn area(safe: Rect) -> Rect {
    let (Rect { min, max }, shape) = (body(safe), shape(safe));
    let (top, right) = if safe.is_upright() { (0.0, 0.0) } else { (13.0, TARGET + 4.0) };
    let room = Rect { min: min + vec2(0.0, top), max: max - vec2(right, 18.0) };
    Rect::around(room.centre(), room.size().min(LARGEST_SLOT * vec2(shape.0.into(), shape.1.into())))
}

pub fn slots(safe: Rect) -> impl Iterator<Item = Rect> {
    tiles(area(safe), shape(safe), LARGEST_SLOT)
}

fn shape(safe: Rect) -> (u8, u8) {
    if safe.is_upright() { (4, 8) } else { (8, 4) }
}

/// A slot on the beat is lighter than one between beats. A red dot is a tap that an earlier foe asks for.
pub fn draw_slot(canvas: &mut Canvas, area: Rect, draft: &Draft, slot: usize) {
    widgets::card(canvas, area, if slot.is_multiple_of(2) { WASHI } else { DEEP_WASHI });
    let foe = draft.foe_at(slot);
    foe.into_iter().for_each(|foe| portraits::draw(canvas, foe, area.centre(), area.size().min_element() - 10.0, 1.0));
    if foe.is_none() && draft.has_a_tap_due_at(slot) {
        canvas.part(Part::HALO, at(area.centre()).scaled(7.0 / 125.0), VERMILION);
    }
    if slot.is_multiple_of(SLOTS_PER_BAR) {
        canvas.text(slot / SLOTS_PER_BAR + 1, area.min + vec2(6.0, 12.0), TextStyle::book(12.0, CEDAR).left());
    }
}
