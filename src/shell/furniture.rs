//! A lobby's controls, and the furniture that lobbies share.

use glam::{Vec2, vec2};

use super::controls::{Control, Look, TARGET};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::Tone;

/// The height of the row along the top, which holds Back.
pub const TOP_BAR: f32 = 58.0;

/// With [`Look::Own`], its room draws it.
#[derive(Clone, Copy)]
pub struct Button<D> {
    pub area: Rect,
    pub look: Look,
    pub deed: D,
}

impl<D> Button<D> {
    pub fn own(area: Rect, deed: D) -> Self {
        Self { area, look: Look::Own, deed }
    }

    pub fn round(centre: Vec2, icon: Part, caption: Option<Text>, deed: D) -> Self {
        Self { area: Rect::around(centre, Vec2::splat(TARGET)), look: Look::Round { icon, caption }, deed }
    }

    pub fn plaque(centre: Vec2, width: f32, (icon, label, tone): (Part, Text, Tone), deed: D) -> Self {
        Self { area: Rect::around(centre, vec2(width, TARGET)), look: Look::Plaque { icon, label, tone }, deed }
    }

    pub fn back(safe: Rect, deed: D) -> Self {
        let Control { area, look, .. } = Control::back(safe);
        Self { area, look, deed }
    }

    pub fn map<E>(self, wrap: impl FnOnce(D) -> E) -> Button<E> {
        Button { area: self.area, look: self.look, deed: wrap(self.deed) }
    }
}

/// For a plaque at the right of the top bar.
pub fn corner(safe: Rect) -> Rect {
    Rect::around(safe.at(1.0, 0.0) + vec2(-74.0, 30.0), vec2(136.0, TARGET))
}

/// The part of the safe area under the top bar.
pub fn body(safe: Rect) -> Rect {
    Rect { min: safe.min + vec2(0.0, TOP_BAR), ..safe }.grown(-3.0)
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
