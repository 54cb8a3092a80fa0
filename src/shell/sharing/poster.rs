//! The picture that is shared: a moment of a game, and beneath it the score and a QR code.

use glam::{UVec2, uvec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, NIGHT, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::qr::Qr;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::widgets;
use crate::shell::layout::shortened;
use crate::shell::score::Score;

pub const SIZE: UVec2 = uvec2(1200, 1080);
/// The screen that the game is drawn for, at the top.
const SCENE: Display = Display { size: uvec2(1200, 620), density: 2.0, insets: [0.0; 4] };
/// In interface units, which are two pixels each.
const BAND: Rect = Rect { min: vec2(0.0, 310.0), max: vec2(600.0, 540.0) };
const QR: Rect = Rect { min: vec2(378.0, 320.0), max: vec2(590.0, 532.0) };

/// What is written about the thing that is shared.
pub struct Caption {
    pub mode: &'static str,
    pub stage: String,
    /// A level has none.
    pub score: Option<Score>,
    /// Says what to do, or that the game was slowed.
    pub call: String,
}

pub fn viewport() -> Viewport {
    Viewport::new(SCENE, Shapes::WideOrUpright)
}

pub fn draw_band(canvas: &mut Canvas, caption: &Caption, qr: Option<&Qr>) {
    canvas.gradient(BAND, INDIGO, NIGHT);
    canvas.fill(Rect { max: BAND.max.with_y(BAND.min.y + 3.0), ..BAND }, GOLD);
    let width = if qr.is_some() { QR.min.x } else { BAND.max.x };
    let line = |y: f32| vec2(width / 2.0, BAND.min.y + y);
    canvas.part(Part::BRUSH_BAR, at(line(8.0)).turned(-4.0).moved(-116.0, 0.0).stretched(0.82, 0.8), VERMILION);
    canvas.within(at(line(8.0)).turned(-4.0), |canvas| {
        canvas.text("Onikiri", vec2(0.0, 0.0), TextStyle::brush(44.0, WASHI).outlined());
    });
    canvas.text(caption.mode, line(60.0), TextStyle::book(17.0, GOLD));
    let style = TextStyle::book(if caption.score.is_some() { 24.0 } else { 32.0 }, WASHI);
    canvas.text(shortened(&caption.stage, style, width - 24.0), line(caption.score.map_or(116.0, |_| 88.0)), style);
    if let Some(score) = caption.score {
        canvas.text(score, line(139.0), TextStyle::brush(72.0, GOLD).fitted(score, width - 40.0).outlined());
    }
    canvas.paragraph(&caption.call, line(190.0), TextStyle::book(17.0, WASHI), width - 24.0);
    canvas.text(canvas.language.get(Text::SHARE_HOW), line(214.0), TextStyle::book(13.0, GOLD));
    if let Some(qr) = qr {
        widgets::tile(canvas, QR.grown(3.0), SUMI);
        qr.draw(canvas, QR, SCENE.density.recip());
    }
}
