//! What is said of a friend whose ghost is being raced: his running score, and at the end who won.

use std::cmp::Ordering;
use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, ROSE, SUMI, TEAL};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::shell::score::{Score, Unit};

/// It lies under the right end of the HUD, clear of the hero's callouts, and is in the ghost's colour. A race for points
/// also shows by how many the player's `own` are ahead or behind.
pub fn draw_running_score(canvas: &mut Canvas, score: Score, own: impl FnOnce() -> u32) {
    let corner = canvas.viewport.safe.at(1.0, 0.0) + vec2(-8.0, 92.0);
    draw_tag(canvas, corner, canvas.language.fill(Text::CHALLENGE_FRIEND, score), TEAL);
    if let Some(own) = (score.unit != Unit::Milliseconds).then(own).filter(|&own| own != score.value) {
        let (words, colour) =
            if own > score.value { (Text::CHALLENGE_AHEAD, GOLD) } else { (Text::CHALLENGE_BEHIND, ROSE) };
        draw_tag(
            canvas,
            corner + vec2(0.0, 30.0),
            canvas.language.fill(words, Grouped(own.abs_diff(score.value))),
            colour,
        );
    }
}

fn draw_tag(canvas: &mut Canvas, top_right: Vec2, words: impl Display, colour: Colour) {
    let style = TextStyle::book(17.0, colour);
    let size = vec2(style.width(&words) + 24.0, 26.0);
    let tag = Rect::from_corner(top_right - size.with_y(0.0), size);
    widgets::pill(canvas, tag.grown(1.3), colour);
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
