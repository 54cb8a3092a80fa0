//! What a drill shows besides its foe: what to do, a hand that does it, and how many cuts are left.

use glam::{Vec2, vec2};

use super::lane::{Lane, RING_X};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::sim::Tick;
use crate::engine::widgets;
use crate::modes::run::rules::journey::{Foe, Journey};
use crate::modes::run::view::perspective::GROUND;
use crate::modes::run::view::staging::Staging;
use crate::world::teaching;

/// Where the hand taps on a wide screen, and on an upright one.
const FINGERTIPS: [Vec2; 2] = [vec2(RING_X + 150.0, GROUND - 330.0), vec2(RING_X + 270.0, GROUND + 160.0)];

pub fn advice(foe: Foe) -> Text {
    match foe {
        Foe::Pack => Text::DRILL_PACK,
        Foe::Ironclad => Text::DRILL_IRONCLAD,
        Foe::Daruma => Text::DRILL_DARUMA,
        Foe::Imp => Text::DRILL_IMP,
        Foe::Tanuki => Text::DRILL_TANUKI,
        Foe::Ghost => Text::DRILL_GHOST,
        Foe::Saucer => Text::DRILL_SAUCER,
        Foe::Villager => Text::DRILL_VILLAGER,
        Foe::Call => Text::DRILL_CALL,
    }
}

/// A hand taps at each due moment, until the player has made most of the cuts. It is drawn in scene units.
pub fn draw_hand(canvas: &mut Canvas, game: &Journey, lane: Lane, staging: Staging) {
    let tip = at(FINGERTIPS[usize::from(staging.is_upright())]);
    let is_wanted = game.drill_cuts().is_some_and(|cuts| 3 * game.score().cuts < 2 * cuts) && game.is_under_way();
    let Some(index) = lane.course.nearest_note(Tick::nearest(lane.time)).filter(|_| is_wanted) else { return };
    let wait = lane.wait(lane.course.notes[index].pulse);
    if wait <= 0.0 {
        let ripple = progress(-wait, 0.0, 0.3);
        canvas.part(Part::FX_RING, tip.scaled(0.3 + 0.8 * ease_out(ripple)), GOLD.fade(1.0 - ripple));
    }
    let lift = if wait > 0.0 { progress(wait, 0.0, 0.16) } else { progress(-wait, 0.06, 0.2) };
    teaching::draw_hand(canvas, tip.scaled(0.85), 1.6 * lift, 1.0);
}

/// Draws the advice along the top, over a dot for each cut that is asked for.
pub fn draw_words(canvas: &mut Canvas, game: &Journey, foe: Foe) {
    // Upright, the advice takes two lines, and goes under the pause button.
    let (drop, gap) = if canvas.viewport.is_upright() { (vec2(0.0, 116.0), 38.0) } else { (vec2(-24.0, 24.0), 27.0) };
    let (top, cuts) = (canvas.viewport.safe.at(0.5, 0.0) + drop, game.drill_cuts().unwrap_or(0));
    widgets::bordered_caption(canvas, top, canvas.language.get(advice(foe)), TextStyle::book(16.0, WASHI), 1.0);
    let row = Rect::around(top + vec2(0.0, gap), vec2(16.0 * cuts as f32, 0.0));
    widgets::pill(canvas, row.grown(9.0), SUMI.fade(0.8));
    for cut in 0..cuts {
        let dot = at(row.at((cut as f32 + 0.5) / cuts as f32, 0.0)).scaled(5.5 / 125.0);
        canvas.part(Part::HALO, dot, if cut < game.score().cuts { GOLD } else { STONE });
    }
}
