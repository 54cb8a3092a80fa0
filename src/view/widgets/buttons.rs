use glam::{Affine2, FloatExt, Vec2, vec2};

use super::Sliced;
use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{Colour, DEEP_WASHI, GOLD, INDIGO, SUMI, VERMILION, WASHI};
use crate::view::motion::{Placement, at, progress};
use crate::view::rect::Rect;
use crate::view::strings::Text;
use crate::view::text::TextStyle;
use crate::view::viewport::ART_TO_UI;

const ROW_LABEL: TextStyle = TextStyle::book(16.0, SUMI).left();
/// The room at the left of a settings row for its icon, and at the left of a slider for its label too.
const ICON_COLUMN: f32 = 36.0;
const LABEL_COLUMN: f32 = 124.0;
const KNOB_RADIUS: f32 = 16.0;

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

pub fn tab(canvas: &mut Canvas, area: Rect, label: Text, selected: bool) {
    let bar = Rect::around(area.centre(), area.size() - vec2(4.0, 10.0));
    Sliced::PILL.draw_bar(canvas, bar.grown(2.0), SUMI);
    Sliced::PILL.draw_bar(canvas, bar, if selected { WASHI } else { INDIGO });
    canvas.text(
        canvas.language.get(label),
        area.centre(),
        TextStyle::brush(18.0, if selected { VERMILION } else { WASHI }),
    );
}

/// A name, and an arrow that says there are more.
pub fn chooser(canvas: &mut Canvas, area: Rect, label: Text) {
    let bar = Rect::around(area.centre(), area.size() - vec2(4.0, 10.0));
    Sliced::PILL.draw_bar(canvas, bar.grown(2.0), GOLD);
    Sliced::PILL.draw_bar(canvas, bar, SUMI);
    canvas.text(canvas.language.get(label), area.centre() - vec2(7.0, 0.0), TextStyle::book(15.0, GOLD));
    canvas.part(Part::ICON_PLAY, at(bar.at(1.0, 0.5) - vec2(15.0, 0.0)).scaled(0.24), GOLD);
}

pub fn slider(canvas: &mut Canvas, area: Rect, icon: Part, label: Text, value: f32) {
    row_heading(canvas, area, icon, label);
    let (start, end) = slider_ends(area);
    let knob = vec2(start.lerp(end, value), area.centre().y);
    let track = |to: f32| Rect { min: vec2(start, knob.y), max: vec2(to, knob.y) }.grown(5.0);
    Sliced::PILL.draw_bar(canvas, track(end).grown(1.5), SUMI);
    Sliced::PILL.draw_bar(canvas, track(end), DEEP_WASHI);
    Sliced::PILL.draw_bar(canvas, track(knob.x), VERMILION);
    canvas.part(Part::SLIDER_KNOB, knob_at(knob), Ink::AS_DRAWN);
}

/// Where a finger at `x` puts a slider, from 0 to 1.
pub fn slider_value(area: Rect, x: f32) -> f32 {
    let (start, end) = slider_ends(area);
    progress(x, start, end)
}

pub fn toggle(canvas: &mut Canvas, area: Rect, icon: Part, label: Text, on: bool) {
    row_heading(canvas, area, icon, label);
    let track = Rect::around(area.at(1.0, 0.5) - vec2(34.0, 0.0), vec2(60.0, 26.0));
    Sliced::PILL.draw_bar(canvas, track.grown(1.5), SUMI);
    Sliced::PILL.draw_bar(canvas, track, if on { VERMILION } else { DEEP_WASHI });
    if on {
        canvas.part(Part::ICON_CHECK, at(track.at(0.26, 0.5)).scaled(0.36), WASHI);
    }
    let knob = at(track.at(if on { 0.78 } else { 0.22 }, 0.5)).scaled(0.34);
    canvas.part(Part::BUTTON_ROUND, knob, Ink::AS_DRAWN);
}

fn row_heading(canvas: &mut Canvas, area: Rect, icon: Part, label: Text) {
    let left = area.at(0.0, 0.5);
    canvas.part(icon, at(left + vec2(14.0, 0.0)).scaled(ART_TO_UI), INDIGO);
    canvas.text(canvas.language.get(label), left + vec2(ICON_COLUMN, 0.0), ROW_LABEL);
}

fn slider_ends(area: Rect) -> (f32, f32) {
    (area.min.x + LABEL_COLUMN, area.max.x - KNOB_RADIUS)
}

fn knob_at(centre: Vec2) -> Affine2 {
    at(centre).scaled(0.55)
}
