//! What the lessons have in common. A lesson changes only the speed of the clock, so the rules and replays know nothing
//! of it.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::ThumbKey;
use crate::engine::input::names::name_of;
use crate::engine::render::Ink;
use crate::engine::widgets::{ThumbButton, banner, bordered_caption, caption_clear_of, key_cap};

/// Time starts to slow this long before the moment that is being taught.
const APPROACH_SECONDS: f64 = 0.45;
/// The clock runs at least this fast until the taught moment has come, or that moment would never come.
const CRAWL: f64 = 0.14;

/// How fast the clock runs, `wait` seconds before a moment at which it is to run at `slowest`.
pub fn time_rate(wait: f64, slowest: f64) -> f64 {
    if wait > 0.0 { (wait / APPROACH_SECONDS).clamp(slowest.max(CRAWL), 1.0) } else { slowest }
}

/// Shows a tap at `tip`: a hand, or for someone with keys or a pad the button to press. `lift` is from 0 to 1.
pub fn draw_hand(canvas: &mut Canvas, tip: Affine2, lift: f32, opacity: f32) {
    match name_of(ThumbKey::Space, canvas.controls).filter(|_| !canvas.controls.points()) {
        Some(name) => canvas.within(tip.moved(0.0, -12.0 * lift).scaled(3.0 + 0.5 * lift), |canvas| {
            key_cap(canvas, Vec2::ZERO, name, opacity)
        }),
        None => draw_pointing_hand(canvas, tip, lift, opacity),
    }
}

/// Draws a hand that points at `tip`, and is lifted from it by `lift`, from 0 to 1.
pub fn draw_pointing_hand(canvas: &mut Canvas, tip: Affine2, lift: f32, opacity: f32) {
    let placement = tip.moved(14.0 * lift, 26.0 * lift).turned(-18.0).scaled(1.1 + 0.2 * lift);
    canvas.part(Part::FX_HAND, placement, Ink::AS_DRAWN.fade(opacity));
}

/// A ring turns about the button, and a hand taps it unless the player has keys or a pad.
pub fn point_at(canvas: &mut Canvas, button: ThumbButton, time: f64) {
    let beat = phase(time, 1.6);
    canvas.part(Part::FX_REACH, at(button.centre).turned(360.0 * beat).scaled((button.radius + 6.0) / 60.0), GOLD);
    if canvas.controls.points() {
        draw_hand(canvas, at(button.centre).scaled(0.36), 0.5 + 0.5 * wave(beat), 0.9);
    }
}

pub fn draw_advice(canvas: &mut Canvas, hero: Rect, advice: Text) {
    let foot = canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 16.0);
    if canvas.viewport.is_upright() {
        let style = TextStyle::book(17.0, WASHI);
        return bordered_caption(canvas, foot - vec2(0.0, 16.0), canvas.language.get(advice), style, 1.0);
    }
    caption_clear_of(canvas, hero, foot, canvas.language.get(advice));
}

pub fn draw_farewell(canvas: &mut Canvas, age: f32) {
    banner(canvas, canvas.language.get(Text::YOUR_TURN), age, 1.3);
}
