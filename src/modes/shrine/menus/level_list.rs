//! The player's own levels and then the built-in ones, a page at a time.

use glam::vec2;

use super::files::{Listing, Origin};
use super::lobby::Deed;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, DEEP_WASHI, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::{self, Tone};
use crate::shell::campaign::Room;
use crate::shell::controls::TARGET;
use crate::shell::furniture::{Button, body, corner, draw_heading, tiles};

pub const PAGE: usize = 6;

pub fn buttons(safe: Rect, count: usize, page: usize) -> Vec<Button<Deed>> {
    let room = Rect { min: body(safe).min + vec2(TARGET, 0.0), max: body(safe).max - vec2(TARGET, 16.0) };
    let listings = tiles(room, (3, 2), vec2(220.0, 140.0))
        .zip(page * PAGE..count)
        .map(|(area, index)| Button::own(area, Deed::Pick(index)));
    let turn = |side: f32, icon, page| {
        Button::round(room.at(0.5 + side / 2.0, 0.5) + vec2(side * TARGET / 2.0, 0.0), icon, None, Deed::TurnTo(page))
    };
    let earlier = page.checked_sub(1).map(|page| turn(-1.0, Part::ICON_PREVIOUS, page));
    let later = ((page + 1) * PAGE < count).then(|| turn(1.0, Part::ICON_NEXT, page + 1));
    let face = (Part::ICON_PLUS, Text::EDITOR_NEW, Tone::Primary);
    let new = Button::plaque(corner(safe).centre(), corner(safe).size().x, face, Deed::Enter(Room::Editor));
    listings.chain(earlier).chain(later).chain([new]).collect()
}

pub fn draw(canvas: &mut Canvas, count: usize, page: usize) {
    draw_heading(canvas, Text::EDITOR_LEVELS);
    let foot = canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 10.0);
    canvas.text(format_args!("{}/{}", page + 1, count.div_ceil(PAGE)), foot, TextStyle::book(13.0, WASHI));
}

pub fn draw_listing(canvas: &mut Canvas, area: Rect, listing: &Listing) {
    let is_own = matches!(listing.origin, Origin::File(_));
    widgets::card(canvas, area.grown(-2.0), if is_own { WASHI } else { DEEP_WASHI });
    let picture = Rect { min: area.min + 12.0, max: area.max - vec2(12.0, 32.0) };
    match &listing.thumbnail {
        Some(thumbnail) => thumbnail.draw(canvas, picture),
        None => canvas.part(Part::ICON_CROSS, at(picture.centre()).scaled(0.9), DEEP_VERMILION),
    }
    let colour = if listing.fault.is_some() {
        DEEP_VERMILION
    } else if is_own {
        INDIGO
    } else {
        SUMI
    };
    let style = TextStyle::book(13.0, colour);
    canvas.text(
        style.shorten(&listing.name(canvas.language), area.size().x - 16.0),
        area.at(0.5, 1.0) - vec2(0.0, 18.0),
        style,
    );
}
