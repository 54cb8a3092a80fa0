//! A chart beside the results, which shows how early each tap was against the bands of the grades.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, INDIGO, PEACH, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::modes::run::rules::{OniRun, RunEvent};

/// Seconds early, at the top and the foot of the plot. A tap beyond them is drawn on the edge.
const RANGE: [f32; 2] = [0.16, -0.09];
/// A tap after the pack is in reach has about this long before the collision.
const LATEST_CUT: f32 = -0.06;
const LARGEST_CARD: Vec2 = vec2(290.0, 72.0);
const LABELS: f32 = 44.0;

/// A long run keeps only its latest taps.
#[derive(Default)]
pub struct TimingPlot(ArrayVec<Mark, 120>);

struct Mark {
    early_by: f32,
    has_cut: bool,
}

impl TimingPlot {
    pub fn react(&mut self, event: &RunEvent) {
        let (early_by, has_cut) = match *event {
            RunEvent::Cut(ref cut) => (cut.early_by.0, true),
            RunEvent::Whiff { early_by: Some(by) } => (by.seconds(), false),
            RunEvent::Late { by } => (-by.seconds(), false),
            _ => return,
        };
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(Mark { early_by: early_by as f32, has_cut });
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &OniRun, since_end: f32) {
        let (lowered, safe) = (ease_out(progress(since_end, 0.8, 1.1)), canvas.viewport.safe);
        if lowered == 0.0 || self.0.is_empty() {
            return;
        }
        let size = LARGEST_CARD.with_x(LARGEST_CARD.x.min(widgets::results_area(safe).min.x - safe.min.x - 12.0));
        let top = (canvas.viewport.ui.min.y - size.y).lerp(safe.min.y + 5.0, lowered);
        let card = Rect::from_corner(vec2(safe.min.x + 6.0, top), size);
        widgets::card(canvas, card, WASHI);
        let plot = Rect { min: card.min + vec2(LABELS, 8.0), max: card.max - vec2(9.0, 8.0) };
        let place = |across: f32, early_by: f32| plot.at(across, progress(early_by, RANGE[0], RANGE[1]));

        let [great, good] = game.windows().map(|window| window.0 as f32);
        for (from, to, colour) in
            [(RANGE[0], good, DEEP_WASHI.fade(0.4)), (good, great, PEACH), (great, LATEST_CUT, GOLD)]
        {
            canvas.fill(Rect { min: place(0.0, from), max: place(1.0, to) }, colour);
        }
        canvas.line(place(0.0, 0.0), place(1.0, 0.0), 1.0, CEDAR);
        for (words, early_by) in [(Text::RUN_EARLY, 0.13), (Text::RUN_GREAT, 0.02), (Text::RUN_LATE, -0.065)] {
            canvas.text(
                canvas.language.get(words),
                place(0.0, early_by) - vec2(3.0, 0.0),
                TextStyle::book(12.0, SUMI).right(),
            );
        }
        let shown = (self.0.len() as f32 * progress(since_end, 1.0, 2.2)).ceil() as usize;
        for (index, &Mark { early_by, has_cut }) in self.0.iter().enumerate().take(shown) {
            let centre = place((index as f32 + 0.5) / self.0.len() as f32, early_by);
            if has_cut {
                canvas.part(Part::HALO, at(centre).scaled(2.2 / 125.0), INDIGO);
            } else {
                for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                    canvas.line(centre - arm, centre + arm, 1.8, DEEP_VERMILION);
                }
            }
        }
    }
}
