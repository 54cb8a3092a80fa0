//! The shrine rope, and the votive plaques that hang from it.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{PERSIMMON, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::render::Ink;
use crate::engine::widgets::tile;

/// A plaque's size in art units, from the top of its cord.
pub const HANGING_PLAQUE_SIZE: Vec2 = vec2(284.0, 232.0);
const LEAST_TEXT: f32 = 12.0;
const MOST_UPRIGHT_COLUMNS: usize = 3;
const TWIST: f32 = 9.0;
const SAG: f32 = 7.0;

/// A rope across the whole screen.
#[derive(Clone, Copy)]
pub struct Rope {
    pub screen: Rect,
    /// The rope's y in the middle, where it hangs lowest.
    pub y: f32,
}

impl Rope {
    pub fn point(self, x: f32) -> Vec2 {
        let across = 2.0 * (x - self.screen.centre().x) / self.screen.size().x;
        vec2(x, self.y - SAG * across * across)
    }

    pub fn draw(self, canvas: &mut Canvas) {
        for twist in 0..=(self.screen.size().x / TWIST) as u32 + 1 {
            let centre = self.point(self.screen.min.x + TWIST * twist as f32);
            canvas.part(Part::TITLE_ROPE, at(centre).scaled(ART_TO_UI), Ink::AS_DRAWN);
        }
    }

    pub fn draw_lantern(self, canvas: &mut Canvas, x: f32, time: f64) {
        let lantern = self.hang(x, time, 4.0).scaled(0.68);
        canvas.part(Part::FX_GLOW, lantern.moved(0.0, 58.0).scaled(1.7), Ink::from(PERSIMMON.fade(0.55)).glowing());
        canvas.part(Part::TITLE_LANTERN, lantern, Ink::AS_DRAWN);
    }

    /// The placement of something that hangs at `x` and sways by up to `degrees`.
    pub fn hang(self, x: f32, time: f64, degrees: f32) -> Affine2 {
        at(self.point(x)).turned(degrees * wave(phase(time, 0.4) - x / 420.0))
    }
}

/// Rows of plaques, on one rope or on several that hang one below another.
#[derive(Clone, Copy)]
pub struct Rack {
    pub top: Rope,
    pub count: usize,
    pub columns: usize,
    pub row_height: f32,
}

impl Rack {
    /// The columns and the rows for this many plaques on an upright screen.
    pub fn upright_shape(count: usize) -> (usize, usize) {
        let rows = count.div_ceil(MOST_UPRIGHT_COLUMNS);
        (count.div_ceil(rows), rows)
    }

    pub fn rows(self) -> usize {
        self.count.div_ceil(self.columns)
    }

    pub fn rope(self, row: usize) -> Rope {
        Rope { y: self.top.y + self.row_height * row as f32, ..self.top }
    }

    /// How many plaques hang in a row.
    pub fn length_of(self, row: usize) -> usize {
        (self.count - row * self.columns).min(self.columns)
    }

    /// Where a plaque hangs from. Each row is centred on `middle`.
    pub fn hook(self, index: usize, middle: f32, spacing: f32) -> Vec2 {
        let (row, column) = (index / self.columns, index % self.columns);
        self.rope(row).point(middle + spacing * (column as f32 - (self.length_of(row) - 1) as f32 / 2.0))
    }
}

/// `area` starts where the cord meets the rope, and its width sets the plaque's size.
pub fn hanging_plaque(canvas: &mut Canvas, area: Rect, picture: Part, name: Text, time: f64) {
    let scale = area.size().x / HANGING_PLAQUE_SIZE.x;
    let sway = 1.3 * wave(phase(time, 0.4) - area.centre().x / 420.0);
    canvas.within(at(area.at(0.5, 0.0)).turned(sway), |canvas| {
        let plaque = at(Vec2::ZERO).scaled(scale);
        canvas.part(Part::HANGING_PLAQUE, plaque, Ink::AS_DRAWN);
        canvas.part(picture, plaque, Ink::AS_DRAWN);
        let (name, line, size) = (canvas.language.get(name), vec2(0.0, 200.0 * scale), 31.0 * scale);
        if size >= LEAST_TEXT {
            return canvas.text(name, line, TextStyle::book(size, SUMI));
        }
        // A plaque that is too small to write on has a label at its foot, with a word on each line.
        let slip = Rect::from_corner(
            line - vec2(0.4 * area.size().x, 7.0),
            vec2(0.8 * area.size().x, if name.contains(' ') { 36.0 } else { 22.0 }),
        );
        tile(canvas, slip, SUMI);
        tile(canvas, slip.grown(-1.5), WASHI);
        for (row, word) in (0_u8..).zip(name.splitn(2, ' ')) {
            canvas.text(word, line + vec2(0.0, 4.0 + 14.0 * f32::from(row)), TextStyle::book(13.0, SUMI));
        }
    });
}
