//! A chart beside the results, which shows how early each tap was against the bands of the grades.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, INDIGO, PEACH, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;

const LARGEST_CARD: Vec2 = vec2(290.0, 72.0);
const LABELS: f32 = 50.0;

/// Every number is seconds early.
pub struct TimingPlot {
    /// The top and the foot of the plot. A tap beyond them is drawn on the edge.
    pub range: [f32; 2],
    /// The top and the foot of the second-best grade's band, and of the best's.
    pub bands: [[f32; 2]; 2],
    pub best_grade: Text,
}

#[derive(Clone, Copy)]
pub struct Mark {
    /// How far along the plot it is, from 0 to 1.
    pub along: f32,
    /// A foe that had no tap at all has none.
    pub early_by: Option<f32>,
    pub has_cut: bool,
}

impl TimingPlot {
    pub fn draw(&self, canvas: &mut Canvas, marks: impl Iterator<Item = Mark>, since_end: f32) {
        let (lowered, safe, mut marks) =
            (ease_out(progress(since_end, 0.8, 1.1)), canvas.viewport.safe, marks.peekable());
        if lowered == 0.0 || marks.peek().is_none() {
            return;
        }
        let results = widgets::results_area(safe);
        let (left, right) =
            if safe.is_upright() { (results.min.x, results.max.x) } else { (safe.min.x + 6.0, results.min.x - 6.0) };
        let size = LARGEST_CARD.with_x(LARGEST_CARD.x.min(right - left));
        let top = (canvas.viewport.ui.min.y - size.y).lerp(safe.min.y + 5.0, lowered);
        let card = Rect::from_corner(vec2(left, top), size);
        widgets::card(canvas, card, WASHI);
        let plot = Rect { min: card.min + vec2(LABELS, 8.0), max: card.max - vec2(9.0, 8.0) };
        let place = |along: f32, early_by: f32| plot.at(along, progress(early_by, self.range[0], self.range[1]));
        for ([from, to], colour) in [(self.range, DEEP_WASHI.fade(0.4)), (self.bands[0], PEACH), (self.bands[1], GOLD)]
        {
            canvas.fill(Rect { min: place(0.0, from), max: place(1.0, to) }, colour);
        }
        canvas.line(place(0.0, 0.0), place(1.0, 0.0), 1.0, CEDAR);
        for (words, down) in [(Text::RUN_EARLY, 0.1), (self.best_grade, 0.53), (Text::RUN_LATE, 0.9)] {
            let style = TextStyle::book(12.0, SUMI).right();
            canvas.text(canvas.language.get(words), plot.at(0.0, down) - vec2(3.0, 0.0), style);
        }
        for Mark { along, early_by, has_cut } in marks.filter(|mark| mark.along <= progress(since_end, 1.0, 2.2)) {
            let Some(centre) = early_by.map(|early_by| place(along, early_by)) else {
                canvas.line(plot.at(along, 0.0), plot.at(along, 1.0), 1.5, DEEP_VERMILION.fade(0.7));
                continue;
            };
            if has_cut {
                canvas.part(Part::HALO, at(centre).scaled(2.0 / 125.0), INDIGO);
            } else {
                for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                    canvas.line(centre - arm, centre + arm, 1.8, DEEP_VERMILION);
                }
            }
        }
    }
}
