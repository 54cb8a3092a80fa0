//! Draws a QR code.

use glam::{Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

use super::canvas::Canvas;
use super::colour::{Colour, SUMI};
use super::rect::Rect;

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

pub struct Qr {
    width: usize,
    modules: Vec<Color>,
}

impl Qr {
    /// There is none if it would be more than `most_modules` across, with its border.
    pub fn of(text: &str, most_modules: usize) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
        (code.width() + 2 * QUIET_ZONE <= most_modules)
            .then(|| Self { width: code.width(), modules: code.into_colors() })
    }

    /// Draws it as large as fits in a square `area`, with each module a whole number of `step`s across. A step that is
    /// whole pixels keeps the modules equal.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, step: f32) {
        let steps = area.size().x / (self.width + 2 * QUIET_ZONE) as f32 / step;
        let module = step * steps.floor().max(steps.min(1.0));
        let corner = ((area.centre() - module * self.width as f32 / 2.0) / step).round() * step;
        canvas.fill(area, Colour::hex(0xFFFFFF));
        for (y, row) in self.modules.chunks(self.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let (min, size) = (corner + module * vec2(x as f32, y as f32), Vec2::ONE.with_x(run.len() as f32));
                if run[0] == Color::Dark {
                    canvas.shaded(Rect::from_corner(min, module * size).corners().map(|corner| (corner, SUMI)));
                }
                x += run.len();
            }
        }
    }
}
