//! What is said of a friend whose ghost is being raced: his running score, and at the end who won.

use std::cmp::Ordering;

use glam::vec2;

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{SUMI, TEAL};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::shell::score::Score;

/// It lies under the right end of the HUD, clear of the hero's callouts, and is in the ghost's colour.
pub fn draw_running_score(canvas: &mut Canvas, score: Score) {
    let (words, style) = (canvas.language.fill(Text::CHALLENGE_FRIEND, score), TextStyle::book(17.0, TEAL));
    let size = vec2(style.width(&words) + 24.0, 26.0);
    let tag = Rect::from_corner(canvas.viewport.safe.at(1.0, 0.0) + vec2(-8.0 - size.x, 92.0), size);
    widgets::pill(canvas, tag.grown(1.3), TEAL);
    widgets::pill(canvas, tag, SUMI);
    canvas.text(words, tag.centre(), style);
}

/// `standing` is the player's score beside the friend's.
pub fn verdict(standing: Ordering) -> Text {
    match standing {
        Ordering::Greater => Text::CHALLENGE_WON,
        Ordering::Equal => Text::CHALLENGE_DRAWN,
        Ordering::Less => Text::CHALLENGE_LOST,
    }
}
