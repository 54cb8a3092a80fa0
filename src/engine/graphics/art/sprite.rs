//! One layer of one part, before and after it is painted.

use glam::{UVec2, Vec2, vec2};
use vello_cpu::Pixmap;

use super::alphas::Alphas;
use super::cores::cores;
use super::coverage::Coverage;
use super::drawing::{PartDrawing, SheetDrawing};
use super::packing::Spot;
use super::paint::{Rasteriser, to_pixels};
use super::trim;
use crate::engine::graphics::rect::Rect;
use crate::engine::render::{Channels, uv_on_page};

/// Clear pixels inside a sprite's quad, so that its edge is filtered and not cut.
const MARGIN: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Sprite {
    /// The bounds are in the part's own units, around its joint.
    pub bounds: Rect,
    /// Where the corners of `bounds` lie on the pages.
    pub uv_corners: [[u16; 2]; 4],
    pub channels: Channels,
    /// Each mesh covers less than the one before, and has more quads.
    pub meshes: Box<[Mesh]>,
    /// Areas of the part that are wholly opaque.
    pub cores: Box<[Rect]>,
}

/// Quads that cover all that shows of a sprite, and less of the screen than its bounds do.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Mesh {
    /// The mesh is worth its quads once a square unit of the part covers this many pixels.
    pub least_scale: f32,
    pub quads: Box<[[Corner; 4]]>,
}

/// A point of the part, with its place on the pages.
type Corner = (Vec2, [u16; 2]);

/// A layer's pixels, and the area of the part that they show.
pub struct Painted {
    pub pixmap: Pixmap,
    alphas: Alphas,
    bounds: Rect,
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

    pub fn paint(&self, detail: f32, rasteriser: &mut Rasteriser) -> Painted {
        let (scale, size) = (detail * self.zoom, self.pixels(detail));
        let bounds = Rect::from_corner(self.art_bounds().min - MARGIN as f32 / scale, size.as_vec2() / scale);
        let pixmap = rasteriser.paint(self.sheet, self.drawing, self.growth, to_pixels(bounds.min, scale), size);
        Painted { alphas: Alphas::of(&pixmap), pixmap, bounds }
    }

    fn art_bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.drawing.bounds;
        Rect { min: vec2(left, top), max: vec2(right, bottom) }.grown(self.growth)
    }
}

impl Painted {
    /// The sprite that these pixels make once they are copied to `spot`. Its meshes may leave out whatever is hidden by
    /// `cover`, which is a smaller layer of the same part that is always drawn over this one.
    pub fn sprite(&self, spot: Spot, page_size: UVec2, cover: Option<&Self>) -> Sprite {
        let (bounds, size) = (self.bounds, self.alphas.size().as_vec2());
        let uv = |pixel: Vec2| uv_on_page(spot.page, (spot.corner.as_vec2() + pixel) / page_size.as_vec2());
        let scale = size.x / bounds.size().x;
        let cover = cover.map(|cover| (&cover.alphas, ((cover.bounds.min - bounds.min) * scale).round().as_uvec2()));
        let meshes = trim::meshes(&Coverage::new(&self.alphas, cover)).into_iter().map(|(least_scale, quads)| Mesh {
            least_scale: least_scale * scale * scale,
            quads: quads.iter().map(|quad| quad.map(|pixel| (bounds.min + pixel / scale, uv(pixel)))).collect(),
        });
        let uv_corners = Rect::from_corner(Vec2::ZERO, size).corners().map(uv);
        // An edge's middle is behind its body, so only a body needs cores.
        let cores = if cover.is_none() { cores(&self.alphas) } else { Vec::new() };
        let cores =
            cores.iter().map(|core| Rect { min: bounds.min + core.min / scale, max: bounds.min + core.max / scale });
        Sprite { bounds, uv_corners, channels: spot.channels, meshes: meshes.collect(), cores: cores.collect() }
    }
}
