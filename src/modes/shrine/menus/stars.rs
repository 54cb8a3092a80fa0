//! The stars that levels earn and upgrades cost.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;

/// Draws three stars in a row, each `size` across, and fills the first `won` of them.
pub fn draw_stars(canvas: &mut Canvas, centre: Vec2, size: f32, won: u32) {
    for star in 0..3 {
        draw_star(canvas, centre + vec2(size * (star as f32 - 1.0), 0.0), size, star < won);
    }
}

pub fn draw_star(canvas: &mut Canvas, centre: Vec2, size: f32, is_won: bool) {
    let part = if is_won { Part::BADGE_STAR } else { Part::BADGE_STAR_EMPTY };
    canvas.part(part, at(centre).scaled(size / 54.0), Ink::AS_DRAWN);
}

/// Draws a count of stars at the top right of the screen.
pub fn draw_star_count(canvas: &mut Canvas, count: impl std::fmt::Display) {
    let style = TextStyle::brush(21.0, WASHI).outlined().right();
    let right = canvas.viewport.safe.at(1.0, 0.0) + vec2(-14.0, 29.0);
    canvas.part(Part::BADGE_STAR, at(right - vec2(style.width(&count) + 18.0, 1.0)).scaled(0.48), Ink::AS_DRAWN);
    canvas.text(count, right, style);
}
