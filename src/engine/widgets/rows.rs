//! The rows of a panel of settings. Each has an icon, a label and a way to change it.

use glam::{FloatExt, Vec2, vec2};

use super::signs::pill;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;

const LABEL: TextStyle = TextStyle::book(15.0, SUMI).left();
const READING: TextStyle = TextStyle::book(14.0, CEDAR).right();
const ICON_COLUMN: f32 = 34.0;
const KNOB_RADIUS: f32 = 13.0;
/// A slider's label is this far above the middle of its row, and its track this far below.
const STACKED: f32 = 11.0;

pub fn slider(canvas: &mut Canvas, area: Rect, (icon, label): (Part, Text), position: f32, reading: &str) {
    heading(canvas, area, icon, label, -STACKED - 2.0);
    canvas.text(reading, area.at(1.0, 0.5) - vec2(6.0, STACKED + 2.0), READING);
    let (start, end) = slider_ends(area);
    let knob = slider_knob(area, position);
    let track = |to: f32| Rect { min: vec2(start, knob.y), max: vec2(to, knob.y) }.grown(4.0);
    pill(canvas, track(end).grown(1.5), SUMI);
    pill(canvas, track(end), DEEP_WASHI);
    pill(canvas, track(knob.x), VERMILION);
    canvas.part(Part::SLIDER_KNOB, at(knob).scaled(0.44), Ink::AS_DRAWN);
}

pub fn slider_knob(area: Rect, position: f32) -> Vec2 {
    let (start, end) = slider_ends(area);
    vec2(start.lerp(end, position), area.centre().y + STACKED)
}

/// A touch on the slider's icon or its label does not move the slider.
pub fn is_on_slider_track(area: Rect, point: Vec2) -> bool {
    point.y > area.centre().y - 2.0 && point.x > slider_ends(area).0 - KNOB_RADIUS
}

/// Where a finger at `x` puts a slider, from 0 to 1.
pub fn slider_value(area: Rect, x: f32) -> f32 {
    let (start, end) = slider_ends(area);
    progress(x, start, end)
}

pub fn toggle(canvas: &mut Canvas, area: Rect, (icon, label): (Part, Text), on: bool) {
    let more_lines = canvas.language.get(label).matches('\n').count() as f32;
    heading(canvas, area, icon, label, -9.0 * more_lines);
    let track = Rect::around(area.at(1.0, 0.5) - vec2(33.0, 0.0), vec2(56.0, 26.0));
    pill(canvas, track.grown(1.5), SUMI);
    pill(canvas, track, if on { VERMILION } else { DEEP_WASHI });
    if on {
        canvas.part(Part::ICON_CHECK, at(track.at(0.26, 0.5)).scaled(0.36), WASHI);
    }
    let knob = at(track.at(if on { 0.78 } else { 0.22 }, 0.5)).scaled(0.34);
    canvas.part(Part::BUTTON_ROUND, knob, Ink::AS_DRAWN);
}

/// Draws a row that shows a value, and an arrow that leads to another screen.
pub fn link(canvas: &mut Canvas, area: Rect, (icon, label): (Part, Text), reading: &str) {
    heading(canvas, area, icon, label, 0.0);
    canvas.text(reading, area.at(1.0, 0.5) - vec2(22.0, 0.0), READING);
    canvas.part(Part::ICON_PLAY, at(area.at(1.0, 0.5) - vec2(11.0, 0.0)).scaled(0.3), VERMILION);
}

fn heading(canvas: &mut Canvas, area: Rect, icon: Part, label: Text, drop: f32) {
    let left = area.at(0.0, 0.5);
    canvas.part(icon, at(left + vec2(14.0, 0.0)).scaled(0.48), INDIGO);
    canvas.text(canvas.language.get(label), left + vec2(ICON_COLUMN, drop), LABEL);
}

fn slider_ends(area: Rect) -> (f32, f32) {
    (area.min.x + ICON_COLUMN + KNOB_RADIUS / 2.0, area.max.x - KNOB_RADIUS)
}
