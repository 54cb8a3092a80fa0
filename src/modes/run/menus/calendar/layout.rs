//! Where the calendar's parts go.

use glam::vec2;

use crate::engine::graphics::rect::Rect;
use crate::shell::button::TARGET;
use crate::shell::layout::in_the_body;

/// The heights of the row of weekdays above the grid, of the streak below it, and of the card on an upright screen.
pub const WEEKDAYS: f32 = 20.0;
pub const STREAK: f32 = 26.0;
pub const UPRIGHT_CARD: f32 = 214.0;

pub struct Layout {
    pub grid: Rect,
    pub card: Rect,
}

impl Layout {
    pub fn new(safe: Rect) -> Self {
        let whole =
            in_the_body(safe, if safe.is_upright() { vec2(378.0, 270.0 + UPRIGHT_CARD) } else { vec2(590.0, 270.0) });
        let (grid_ends, card_starts) = if safe.is_upright() {
            let split = whole.max.y - UPRIGHT_CARD;
            (whole.max.with_y(split - 2.0), whole.min.with_y(split))
        } else {
            let split = (whole.max.x - 196.0).max(whole.min.x + 7.0 * TARGET + 1.0);
            (whole.max.with_x(split), vec2(split + 6.0, whole.min.y + 2.0))
        };
        let grid = Rect { min: whole.min + vec2(0.0, WEEKDAYS), max: grid_ends - vec2(0.0, STREAK) };
        Self { grid, card: Rect { min: card_starts, ..whole } }
    }

    pub fn play_button(&self) -> Rect {
        Rect::around(self.card.at(0.5, 1.0) - vec2(0.0, 34.0), vec2((self.card.size().x - 12.0).min(176.0), 50.0))
    }
}
