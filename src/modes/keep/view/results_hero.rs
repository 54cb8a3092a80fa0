//! The hero slides in beside the results, because they may cover the place where the fight ended.

use glam::vec2;

use super::heroes::{self, Mood};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, NIGHT, SUMI};
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::engine::render::Ink;
use crate::engine::rules::{Outcome, Rules};
use crate::modes::keep::rules::OniKeep;

/// The hero appears this many seconds after the end.
pub const BEGINS: f32 = 0.7;
/// Interface units to one unit of the art.
const SCALE: f32 = 0.52;

pub fn draw(canvas: &mut Canvas, game: &OniKeep, since_end: f32, time: f64) {
    let (shown, viewport) = (ease_out(progress(since_end, BEGINS, BEGINS + 0.4)), canvas.viewport);
    let mood = match game.outcome() {
        Some(Outcome::Won) if shown > 0.0 => Mood::Triumphant,
        Some(Outcome::Lost) if shown > 0.0 => Mood::Beaten,
        _ => return,
    };
    let feet = at(viewport.safe.at(0.27, 0.86) - vec2((1.0 - shown) * viewport.ui.size().x / 2.0, 0.0)).scaled(SCALE);
    canvas.wash(NIGHT.fade(0.55 * shown));
    if mood == Mood::Triumphant {
        canvas.part(Part::FX_GLOW, feet.moved(0.0, -130.0).scaled(4.0), Ink::from(GOLD.fade(0.7)).glowing());
    }
    canvas.part(Part::FX_SHADOW, feet.scaled(1.6), SUMI.fade(0.4));
    heroes::puppet(game.battle().hero(), mood, time).0.draw(canvas, feet);
}
