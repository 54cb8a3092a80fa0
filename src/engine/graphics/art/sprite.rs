//! One layer of one part, before and after it is painted.

use glam::{UVec2, Vec2, vec2};
use vello_cpu::Pixmap;

use super::drawing::{PartDrawing, SheetDrawing};
use super::paint::{paint, to_pixels};
use super::trim::{self, TrimMesh};
use crate::engine::graphics::rect::Rect;

/// Clear pixels inside a sprite's quad, so that its edge is filtered and not cut.
const MARGIN: u32 = 2;
/// Sprites with more square units than this are trimmed.
const LARGE: f32 = 150.0 * 150.0;

#[derive(Clone)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Sprite {
    /// The bounds are in the part's own units, around its joint.
    pub bounds: Rect,
    /// Where the corners of `bounds` lie on the page, from 0 to 65535.
    pub uv_corners: [[u16; 2]; 4],
    pub page: u8,
    pub mesh: Option<Box<TrimMesh>>,
}

impl Sprite {
    pub fn uv_at(&self, local: Vec2) -> [u16; 2] {
        let [min, _, max, _] = self.uv_corners.map(|uv| Vec2::from(uv.map(f32::from)));
        let uv = min + (max - min) * (local - self.bounds.min) / self.bounds.size();
        [uv.x as u16, uv.y as u16]
    }
}

pub struct Job<'a> {
    pub growth: f32,
    pub zoom: f32,
    pub sheet: &'a SheetDrawing,
    pub drawing: &'a PartDrawing,
}

impl Job<'_> {
    pub fn pixels(&self, detail: f32) -> UVec2 {
        (self.art_bounds().size() * detail * self.zoom).ceil().as_uvec2() + 2 * MARGIN
    }

    /// The caller must copy the pixels to `corner` of that page, which is where the sprite expects them.
    pub fn paint(&self, detail: f32, corner: UVec2, page: u8, page_size: UVec2) -> (Sprite, Pixmap) {
        let (scale, size) = (detail * self.zoom, self.pixels(detail));
        let bounds = Rect::from_corner(self.art_bounds().min - MARGIN as f32 / scale, size.as_vec2() / scale);
        let pixmap = paint(self.sheet, self.drawing, self.growth, to_pixels(bounds.min, scale), size);

        let to_uv = Vec2::splat(u16::MAX.into()) / page_size.as_vec2();
        let uv = Rect::from_corner(corner.as_vec2() * to_uv, size.as_vec2() * to_uv);
        let mesh = if bounds.size().element_product() > LARGE { trim::mesh(&pixmap) } else { None };
        let uv_corners = uv.corners().map(|corner| corner.round().to_array().map(|part| part as u16));
        (Sprite { bounds, uv_corners, page, mesh }, pixmap)
    }

    fn art_bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.drawing.bounds;
        Rect { min: vec2(left, top), max: vec2(right, bottom) }.grown(self.growth)
    }
}
