//! Draws the interface, in interface units. The caller decides what each control does.

mod advice;
mod buttons;
mod focus;
mod rows;
mod signs;
mod thumbs;

pub use advice::{banner_clear_of, caption_clear_of, character_box, clear_of, covers};
pub use buttons::{Tone, chooser, disc, plaque, round_button};

use glam::{Vec2, vec2};

use super::graphics::art::{Layer, Part};
use super::graphics::canvas::Canvas;
use super::graphics::rect::Rect;
use super::render::Ink;

pub use focus::{focus_mark, key_cap};
pub use rows::{is_on_slider_track, link, slider, slider_knob, slider_value, toggle};
pub use signs::{
    banner, banner_area, bordered_caption, caption, card, panel, pill, price, results_area, slow_icon, slow_mark,
    sparkle, tile, toast,
};
pub use thumbs::{ThumbButton, ThumbLook, pie, stick};

/// The side of the square at the top right of the safe area that the pause button takes from every mode's HUD.
pub const PAUSE_CORNER: f32 = 58.0;

/// A part that keeps its ends and corners while its middle stretches.
struct Sliced {
    part: Part,
    /// The part's size in its sheet, centred on its origin.
    size: Vec2,
    /// Half the size of the zone that may stretch.
    middle: Vec2,
}

impl Sliced {
    /// Its middle is narrow, because a middle that is squeezed is blurred by its mipmaps.
    const PILL: Self = Self { part: Part::PILL, size: vec2(36.0, 32.0), middle: vec2(1.0, 0.0) };

    /// Scales the part to the height of `area`, and stretches it to the width.
    fn draw_bar(&self, canvas: &mut Canvas, area: Rect, ink: impl Into<Ink>) {
        self.draw(canvas, area, area.size().y / self.size.y, ink.into());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scale: f32, ink: Ink) {
        let extra = (area.size() - self.size * scale) / 2.0;
        let cuts = (&[-self.middle.x, self.middle.x][..], &[-self.middle.y, self.middle.y][..]);
        canvas.warped((self.part, Layer::Body), cuts, ink, |point| {
            area.centre() + point * scale + point.signum() * extra
        });
    }
}
