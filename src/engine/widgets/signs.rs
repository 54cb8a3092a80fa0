//! The parts of the interface that are only read: panels, banners, captions and badges.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::Sliced;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PINE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, overshoot, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::render::Ink;

const RESULTS_SIZE: Vec2 = vec2(288.0, 226.0);
const BANNER: TextStyle = TextStyle::brush(48.0, WASHI);
const CAPTION: TextStyle = TextStyle::book(17.0, WASHI);

/// A panel's frame takes about 17 units on each side.
pub fn panel(canvas: &mut Canvas, area: Rect) {
    Sliced { part: Part::PANEL, size: Vec2::splat(240.0), middle: Vec2::splat(48.0) }.draw(
        canvas,
        area,
        ART_TO_UI,
        Ink::AS_DRAWN,
    );
}

/// Where the results go: to the right, which leaves the scene in view, with room for a row of buttons beneath.
pub fn results_area(safe: Rect) -> Rect {
    let x = safe.at(0.74, 0.0).x.min(safe.max.x - RESULTS_SIZE.x / 2.0 - 6.0);
    Rect::around(vec2(x, safe.centre().y - 29.0), RESULTS_SIZE)
}

/// Words on a stroke of vermilion, which is brushed on at `age` zero and has faded by `life`.
pub fn banner(canvas: &mut Canvas, words: impl Display, age: f32, life: f32) {
    let opacity = progress(age, life, life - 0.15);
    if opacity == 0.0 {
        return;
    }
    let (style, area) = (BANNER.outlined().fade(opacity), banner_area(canvas.viewport.safe, &words));
    let (centre, width) = (area.centre(), area.size().x);
    let stroke = at(centre).turned(-4.0).moved(-width / 2.0, 0.0);
    canvas.part(
        Part::BRUSH_BAR,
        stroke.stretched(width / 270.0 * ease_out(progress(age, 0.0, 0.18)), 0.9),
        VERMILION.fade(opacity),
    );
    canvas.within(at(centre).turned(-4.0).scaled(overshoot(progress(age, 0.02, 0.2))), |canvas| {
        canvas.text(words, Vec2::ZERO, style)
    });
}

pub fn banner_area(safe: Rect, words: impl Display) -> Rect {
    Rect::around(safe.at(0.5, 0.3), vec2(BANNER.width(words) + 50.0, 72.0))
}

/// A line at the foot of a game, on a band that keeps it legible over any scenery.
pub fn caption(canvas: &mut Canvas, words: &str) {
    caption_at(canvas, canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 16.0), words);
}

pub fn caption_at(canvas: &mut Canvas, centre: Vec2, words: &str) {
    Sliced::PILL.draw_bar(canvas, caption_area(centre, words), SUMI.fade(0.8));
    canvas.text(words, centre, CAPTION);
}

pub fn caption_area(centre: Vec2, words: &str) -> Rect {
    Rect::around(centre, vec2(CAPTION.width(words) + 26.0, 26.0))
}

/// A round-ended band of colour.
pub fn pill(canvas: &mut Canvas, area: Rect, colour: Colour) {
    Sliced::PILL.draw_bar(canvas, area, colour);
}

/// A box with round corners.
pub fn tile(canvas: &mut Canvas, area: Rect, colour: Colour) {
    Sliced { middle: vec2(1.0, 0.5), ..Sliced::PILL }.draw(canvas, area, ART_TO_UI, colour.into());
}

/// A tile with a dark edge.
pub fn card(canvas: &mut Canvas, area: Rect, colour: Colour) {
    tile(canvas, area.grown(-1.0), SUMI);
    tile(canvas, area.grown(-2.8), colour);
}

/// Marks a result that was played below full speed. The mark is 50 across, from `left`.
pub fn slow_mark(canvas: &mut Canvas, left: Vec2, percentage: u8) {
    slow_icon(canvas, left, PINE);
    canvas.text(format_args!("{percentage}%"), left + vec2(21.0, 0.0), TextStyle::book(13.0, PINE).left());
}

/// Draws `slow_mark` without its percentage. It is 18 across, from `left`.
pub fn slow_icon(canvas: &mut Canvas, left: Vec2, colour: Colour) {
    canvas.part(Part::ICON_SPEED, at(left + vec2(9.0, 0.0)).scaled(0.36), colour);
}

/// A sparkle beside a button says that there is something new behind it.
pub fn sparkle(canvas: &mut Canvas, centre: Vec2, time: f64) {
    let beat = wave(phase(time, 1.0));
    canvas.part(Part::FX_STAR, at(centre).turned(12.0 * beat).scaled(0.75 + 0.1 * beat), Ink::AS_DRAWN);
}

/// A coin and a number, on a dark band.
pub fn price(canvas: &mut Canvas, centre: Vec2, amount: impl Display, colour: Colour) {
    let style = TextStyle::book(13.0, colour).left();
    let bar = Rect::around(centre, vec2(style.width(&amount) + 22.0, 16.0));
    pill(canvas, bar, SUMI);
    canvas.part(Part::COIN, at(bar.at(0.0, 0.5) + vec2(8.0, 0.0)).turned(14.0).scaled(0.26), Ink::AS_DRAWN);
    canvas.text(amount, bar.at(0.0, 0.5) + vec2(16.0, 0.0), style);
}

pub fn toast(canvas: &mut Canvas, words: impl Display, opacity: f32) {
    bordered_caption(
        canvas,
        canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 18.0),
        words,
        TextStyle::book(13.0, WASHI),
        opacity,
    );
}

/// A line on a dark band with a gold rim.
pub fn bordered_caption(canvas: &mut Canvas, centre: Vec2, words: impl Display, style: TextStyle, opacity: f32) {
    let bar = Rect::around(centre, vec2(style.width(&words) + 26.0, 25.0));
    pill(canvas, bar.grown(1.3), GOLD.fade(opacity * opacity));
    pill(canvas, bar, SUMI.fade(opacity));
    canvas.text(words, centre, style.fade(opacity));
}
