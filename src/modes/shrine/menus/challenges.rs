//! The tabs beside a level's card, which choose the level itself, its trial or its endless night.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, INDIGO, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::widgets::disc;
use crate::modes::shrine::rules::Challenge;
use crate::shell::button::TARGET;

pub fn tab(card: Rect, challenge: Challenge) -> Rect {
    Rect::around(card.at(1.0, 0.0) + vec2(31.0, 32.0 + 70.0 * f32::from(challenge as u8)), Vec2::splat(TARGET))
}

pub fn draw_tab(canvas: &mut Canvas, area: Rect, challenge: Challenge, is_chosen: bool, is_open: bool) {
    let (icon, name) = match challenge {
        Challenge::Classic => (Part::ICON_SHRINE, Text::SHRINE_LEVEL),
        Challenge::Trial => (Part::ICON_TRIAL, Text::SHRINE_TRIAL),
        Challenge::Endless => (Part::ICON_MOON, Text::SHRINE_ENDLESS),
    };
    let (icon, dye, ink) = match (is_open, is_chosen) {
        (false, _) => (Part::ICON_LOCK, STONE, SUMI.fade(0.7)),
        (true, false) => (icon, WASHI, INDIGO),
        (true, true) => (icon, GOLD, DEEP_VERMILION),
    };
    let face = at(area.centre()).scaled(if is_chosen { 1.12 } else { 1.0 });
    disc(canvas, face, dye);
    canvas.part(icon, face.moved(0.0, -1.0).scaled(ART_TO_UI), ink);
    let style = TextStyle::book(13.0, if is_chosen { GOLD } else { WASHI }).outlined();
    canvas.text(canvas.language.get(name), area.centre() + vec2(0.0, 32.0), style);
}
