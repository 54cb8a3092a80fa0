use std::cmp::Reverse;

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, uvec2, vec2};
use tiny_skia::{Pixmap, Transform};

use super::drawing::{PartDrawing, SheetDrawing};
use super::trim::{self, Ribs};
use super::{Layer, PART_COUNT, Part, Wardrobe, paint};
use crate::render::{MAX_PAGES, Page};
use crate::view::rect::Rect;

const PAGE_SIZE: u32 = 2048;
/// Clear pixels inside a sprite's quad, so that its edge is filtered and not cut.
const MARGIN: u32 = 2;
/// More clear pixels between quads, so that the smaller mipmaps do not bleed.
const GUTTER: u32 = 3;
/// Sprites with more square units than this are trimmed.
const LARGE: f32 = 150.0 * 150.0;
/// Each try at fitting the pages is this much coarser than the last.
const COARSER: f32 = 0.94;

/// Where each layer of each of a scene's parts lies on the pages.
pub struct Atlas {
    sprites: Vec<[Option<Sprite>; 3]>,
}

#[derive(Clone)]
pub struct Sprite {
    /// In the part's own units, around its joint.
    pub bounds: Rect,
    /// Where the corners of `bounds` lie on the page, from 0 to 65535.
    pub uv_corners: [[u16; 2]; 4],
    pub page: u8,
    pub ribs: Option<Box<Ribs>>,
}

impl Sprite {
    pub fn uv_at(&self, local: Vec2) -> [u16; 2] {
        let [min, _, max, _] = self.uv_corners.map(|uv| Vec2::from(uv.map(f32::from)));
        let uv = min + (max - min) * (local - self.bounds.min) / self.bounds.size();
        [uv.x as u16, uv.y as u16]
    }
}

/// One sprite that is to be painted.
struct Job<'a> {
    part: usize,
    layer: Layer,
    growth: f32,
    zoom: f32,
    sheet: &'a SheetDrawing,
    drawing: &'a PartDrawing,
}

struct Spot {
    page: usize,
    corner: UVec2,
}

impl Atlas {
    /// Draws nothing but untextured meshes.
    pub fn empty() -> Self {
        Self { sprites: vec![[None, None, None]; PART_COUNT] }
    }

    /// Paints at `detail` pixels to the unit, or as near to it as fits. This takes a few tenths of a second.
    pub fn paint(wardrobe: impl IntoIterator<Item = Wardrobe>, mut detail: f32) -> (Self, Vec<Page>) {
        let sheets: Vec<_> =
            wardrobe.into_iter().flatten().map(|(sheet, zoom)| (sheet, sheet.decode(), zoom)).collect();
        let mut jobs = Vec::new();
        for (source, sheet, zoom) in &sheets {
            for (part, drawing) in (source.first_part..).zip(&sheet.parts) {
                for layer in [Layer::Paper, Layer::Contour, Layer::Body] {
                    let job = |growth| Job { part, layer, growth, zoom: *zoom * drawing.zoom, sheet, drawing };
                    jobs.extend(drawing.growth(layer).map(job));
                }
            }
        }
        // Shelves fill best from the tallest down.
        jobs.sort_by_key(|job| Reverse(job.pixels(detail).y));
        let spots = loop {
            match pack(&jobs, detail) {
                Some(spots) => break spots,
                None => detail *= COARSER,
            }
        };

        let mut pages = blank_pages(jobs.iter().zip(&spots).map(|(job, spot)| (spot, job.pixels(detail))));
        let mut atlas = Self::empty();
        for (job, spot) in jobs.iter().zip(&spots) {
            atlas.sprites[job.part][job.layer as usize] = job.paint(detail, spot, &mut pages[spot.page]);
        }
        (atlas, pages)
    }

    pub fn sprite(&self, part: Part, layer: Layer) -> Option<&Sprite> {
        self.sprites[usize::from(part.0)][layer as usize].as_ref()
    }
}

impl Job<'_> {
    fn art_bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.drawing.bounds;
        Rect { min: vec2(left, top), max: vec2(right, bottom) }.grown(self.growth)
    }

    fn pixels(&self, detail: f32) -> UVec2 {
        (self.art_bounds().size() * detail * self.zoom).ceil().as_uvec2() + 2 * MARGIN
    }

    fn paint(&self, detail: f32, spot: &Spot, page: &mut Page) -> Option<Sprite> {
        let (scale, size) = (detail * self.zoom, self.pixels(detail));
        let bounds = Rect::from_corner(self.art_bounds().min - MARGIN as f32 / scale, size.as_vec2() / scale);
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        let to_pixels = Transform::from_scale(scale, scale).pre_translate(-bounds.min.x, -bounds.min.y);
        paint::paint(&mut pixmap, self.sheet, self.drawing, self.growth, to_pixels);

        let page_rows = page.pixels.chunks_mut(page.width as usize * 4).skip(spot.corner.y as usize);
        for (row, page_row) in pixmap.data().chunks(size.x as usize * 4).zip(page_rows) {
            page_row[spot.corner.x as usize * 4..][..row.len()].copy_from_slice(row);
        }
        let to_uv = Vec2::splat(u16::MAX.into()) / uvec2(page.width, page.height).as_vec2();
        let uv = Rect::from_corner(spot.corner.as_vec2() * to_uv, size.as_vec2() * to_uv);
        let ribs = if bounds.size().element_product() > LARGE { trim::ribs(&pixmap) } else { None };
        let uv_corners = uv.corners().map(|corner| corner.round().to_array().map(|part| part as u16));
        Some(Sprite { bounds, uv_corners, page: spot.page as u8, ribs })
    }
}

fn pack(jobs: &[Job], detail: f32) -> Option<Vec<Spot>> {
    let mut pages = [(); MAX_PAGES].map(|()| AtlasAllocator::new(size2(PAGE_SIZE as i32, PAGE_SIZE as i32)));
    let place = |job: &Job| {
        let size = (job.pixels(detail) + GUTTER).as_ivec2();
        pages.iter_mut().enumerate().find_map(|(page, shelves)| {
            let corner = shelves.allocate(size2(size.x, size.y))?.rectangle.min;
            Some(Spot { page, corner: uvec2(corner.x as u32, corner.y as u32) })
        })
    };
    jobs.iter().map(place).collect()
}

/// Pages no taller than their sprites need. Sides stay powers of two, which WebGL 1 asks of mipmapped textures.
fn blank_pages<'a>(sprites: impl Iterator<Item = (&'a Spot, UVec2)>) -> Vec<Page> {
    let mut heights = [0; MAX_PAGES];
    for (spot, size) in sprites {
        heights[spot.page] = heights[spot.page].max(spot.corner.y + size.y);
    }
    let heights = heights.into_iter().filter(|&height| height > 0).map(u32::next_power_of_two);
    heights
        .map(|height| Page { width: PAGE_SIZE, height, pixels: vec![0; (PAGE_SIZE * height * 4) as usize] })
        .collect()
}
