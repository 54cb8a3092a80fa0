//! The parts of a menu's layout that most screens share, in interface units.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;

/// The height of the row along the top, which holds the heading.
pub const TOP_BAR: f32 = 58.0;
/// The height of the row of buttons along the foot of an upright screen.
const FOOT_BAR: f32 = 78.0;

/// A place in the row that holds Back and a menu's other small buttons, `x` from its left, or if negative from its
/// right. The row is along the top of a wide screen, and along the foot of an upright one, in reach of a thumb.
pub fn in_the_bar(safe: Rect, x: f32) -> Vec2 {
    let y = if safe.is_upright() { safe.max.y - FOOT_BAR + 30.0 } else { safe.min.y + 30.0 };
    vec2(x + if x < 0.0 { safe.max.x } else { safe.min.x }, y)
}

/// The part of the safe area that is clear of the heading and the bar.
pub fn body(safe: Rect) -> Rect {
    let foot = if safe.is_upright() { FOOT_BAR } else { 0.0 };
    Rect { min: safe.min + vec2(0.0, TOP_BAR), max: safe.max - vec2(0.0, foot) }.grown(-3.0)
}

/// A panel of at most this size in the body. On an upright screen it lies low, in reach of a thumb.
pub fn in_the_body(safe: Rect, largest: Vec2) -> Rect {
    let room = body(safe);
    let (size, spare) = (room.size().min(largest), (room.size() - largest).max(Vec2::ZERO));
    Rect::from_corner(room.min + spare * vec2(0.5, if safe.is_upright() { 0.75 } else { 0.5 }), size)
}

/// Equal tiles of at most `largest`, row by row, in the middle of `area`.
pub fn tiles(area: Rect, (columns, rows): (u8, u8), largest: Vec2) -> impl Iterator<Item = Rect> {
    let count = vec2(columns.into(), rows.into());
    let size = (area.size() / count).min(largest);
    let corner = area.centre() - size * count / 2.0;
    (0..rows).flat_map(move |row| {
        (0..columns).map(move |column| Rect::from_corner(corner + size * vec2(column.into(), row.into()), size))
    })
}

pub fn draw_heading(canvas: &mut Canvas, heading: Text) {
    let centre = canvas.viewport.safe.at(0.5, 0.0) + vec2(0.0, 29.0);
    canvas.text(canvas.language.get(heading), centre, TextStyle::brush(28.0, GOLD).outlined());
}

/// `words` on one line of at most `width`, ending in dots if they have been cut. It allocates nothing.
pub fn shortened(words: &str, style: TextStyle, width: f32) -> impl Display {
    let (ends, is_whole) = (words.char_indices().map(|(end, _)| end), style.width(words) <= width);
    let fits = |&end: &usize| style.width(format_args!("{}...", &words[..end])) <= width;
    let end = if is_whole { words.len() } else { ends.take_while(fits).last().unwrap_or(0) };
    fmt::from_fn(move |out| {
        words[..end].chars().try_for_each(|it| if it.is_control() { ' ' } else { it }.fmt(out))?;
        out.write_str(if is_whole { "" } else { "..." })
    })
}
