use glam::{Affine2, vec2};

use super::Sliced;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::render::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The one thing that most players want next.
    Primary,
    Secondary,
}

pub fn plaque(canvas: &mut Canvas, area: Rect, icon: Part, label: Text, tone: Tone) {
    let part = if tone == Tone::Primary { Part::BUTTON_RED } else { Part::BUTTON_INDIGO };
    Sliced { part, size: vec2(240.0, 102.0), middle: vec2(48.0, 0.0) }.draw_bar(canvas, area, Ink::AS_DRAWN);
    let words = canvas.language.get(label);
    let widest = (area.size().x - 0.6 * area.size().y) / (TextStyle::brush(1.0, WASHI).width(words) + 1.0);
    let size = widest.min(area.size().y * if tone == Tone::Primary { 0.56 } else { 0.4 });
    let style = TextStyle::brush(size, WASHI).outlined().left();
    let left = area.centre() - vec2(style.width(words) + size, 2.0) / 2.0;
    let emblem = at(left + vec2(0.32 * size, 0.0)).scaled(size / 58.0);
    canvas.part(icon, emblem.moved(-2.0, 3.0), SUMI);
    canvas.part(icon, emblem, WASHI);
    canvas.text(words, left + vec2(size, 0.0), style);
}

/// The disc is a little smaller than the area that answers to a finger.
pub fn round_button(canvas: &mut Canvas, area: Rect, icon: Part, caption: Option<Text>) {
    let disc = at(area.centre()).scaled(ART_TO_UI);
    canvas.part(Part::BUTTON_ROUND, disc, Ink::AS_DRAWN);
    canvas.part(icon, disc, INDIGO);
    if let Some(caption) = caption {
        canvas.text(
            canvas.language.get(caption),
            area.centre() + vec2(0.0, 33.0),
            TextStyle::book(13.0, WASHI).outlined(),
        );
    }
}

/// The bare disc of a round button, with its paper dyed.
pub fn disc(canvas: &mut Canvas, placement: Affine2, dye: Colour) {
    let ink = if dye == WASHI { Ink::AS_DRAWN } else { Ink::duotone(SUMI, dye) };
    canvas.part(Part::BUTTON_ROUND, placement.scaled(ART_TO_UI), ink);
}

/// Draws a name, and an arrow that says that there are more to choose from.
pub fn chooser(canvas: &mut Canvas, area: Rect, label: Text) {
    let bar = Rect::around(area.centre(), area.size() - vec2(4.0, 10.0));
    Sliced::PILL.draw_bar(canvas, bar.grown(2.0), GOLD);
    Sliced::PILL.draw_bar(canvas, bar, SUMI);
    let words = canvas.language.get(label);
    canvas.text(words, area.centre() - vec2(7.0, 0.0), TextStyle::book(15.0, GOLD).fitted(words, bar.size().x - 30.0));
    canvas.part(Part::ICON_PLAY, at(bar.at(1.0, 0.5) - vec2(15.0, 0.0)).scaled(0.24), GOLD);
}
