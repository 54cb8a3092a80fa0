//! The Daily and the Marathon have no drills, so they say what to do as each kind of foe first comes.

use arrayvec::ArrayVec;

use super::drill::advice;
use super::lane::Lane;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::progress;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::modes::run::rules::journey::{Foe, Journey, Purpose};

/// Advice is shown from this many seconds before its foe is due, until this many after.
const BEFORE: f32 = 2.4;
const AFTER: f32 = 1.2;
const FADE: f32 = 0.2;

/// Each kind of foe, with the pulse of the first of them.
pub struct Introductions(ArrayVec<(Foe, i32), { Foe::ALL.len() }>);

impl Introductions {
    pub fn of(game: &Journey) -> Self {
        let mut firsts = ArrayVec::<(Foe, i32), _>::new();
        if game.setup().daily.is_some() || game.setup().purpose == Purpose::Marathon {
            for placed in &game.course().foes {
                if firsts.iter().all(|&(foe, _)| foe != placed.foe) {
                    firsts.push((placed.foe, placed.slot));
                }
            }
        }
        Self(firsts)
    }

    /// Of two foes that come close together, the one that is nearer to the ring is explained.
    pub fn draw(&self, canvas: &mut Canvas, lane: Lane) {
        let waits = self.0.iter().map(|&(foe, slot)| (foe, lane.wait(slot)));
        let near = waits.filter(|(_, wait)| (-AFTER..BEFORE).contains(wait));
        let Some((foe, wait)) = near.min_by(|a, b| (a.1 - AFTER).abs().total_cmp(&(b.1 - AFTER).abs())) else { return };
        let opacity = progress(wait, BEFORE, BEFORE - FADE) * progress(wait, -AFTER, FADE - AFTER);
        let place = canvas.viewport.safe.at(0.5, if canvas.viewport.is_upright() { 0.17 } else { 0.19 });
        widgets::bordered_caption(
            canvas,
            place,
            canvas.language.get(advice(foe)),
            TextStyle::book(15.0, WASHI),
            opacity,
        );
    }
}
