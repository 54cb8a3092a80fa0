//! Chinese has too many glyphs for a scene's pages, so each is painted on a separate page when it is first shown, at
//! the size at which it is shown.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::LazyLock;

use glam::{UVec2, uvec2};
use guillotiere::{AtlasAllocator, size2};

use super::drawing::{HANZI_EM, SheetDrawing};
use super::packing::Spot;
use super::paint::Rasteriser;
use super::sprite::{Job, Sprite};
use super::{Layer, Part, Sheet};
use crate::engine::render::{Channels, GLYPH_PAGE, GLYPH_PAGE_SIZE, Page, Patch};

/// Sizes are rounded up to a multiple of the first, and held to the second, in pixels to the em.
const SIZE_STEP: u32 = 6;
const LARGEST: u32 = 120;

static HANZI: LazyLock<SheetDrawing> = LazyLock::new(|| Sheet::HANZI.decode());

#[derive(Default)]
pub struct GlyphCache {
    /// The allocator is made when it is first needed, which in English is never.
    allocator: Option<AtlasAllocator>,
    sprites: BTreeMap<(u16, Layer, u32), Sprite>,
    is_full: bool,
}

impl GlyphCache {
    /// A full cache is emptied between frames, when no queued quad points at it.
    pub fn begin_frame(&mut self) {
        if self.is_full {
            *self = Self::default();
        }
    }

    /// Adds a patch if the glyph had to be painted. If the cache is full, the glyph is missing from this one frame.
    pub fn sprite(&mut self, part: Part, layer: Layer, pixels: f32, patches: &mut Vec<Patch>) -> Option<&Sprite> {
        let pixels = (pixels as u32).clamp(1, LARGEST).next_multiple_of(SIZE_STEP);
        let place = match self.sprites.entry((part.0, layer, pixels)) {
            Entry::Occupied(painted) => return Some(painted.into_mut()),
            Entry::Vacant(place) => place,
        };
        let drawing = &HANZI.parts[usize::from(part.0) - Sheet::HANZI.first_part];
        let zoom = pixels as f32 / HANZI_EM;
        let job = Job { growth: drawing.growth(layer)?, zoom, sheet: &HANZI, drawing };
        let allocator = self
            .allocator
            .get_or_insert_with(|| AtlasAllocator::new(size2(GLYPH_PAGE_SIZE as i32, GLYPH_PAGE_SIZE as i32)));
        let size = job.pixels(1.0);
        let spot = allocator.allocate(size2(size.x as i32, size.y as i32));
        self.is_full |= spot.is_none();
        let corner = spot?.rectangle.min;
        let corner = uvec2(corner.x as u32, corner.y as u32);
        let (painted, spot) =
            (job.paint(1.0, &mut Rasteriser::new()), Spot { page: GLYPH_PAGE, corner, channels: Channels::COLOUR });
        patches.push(Patch {
            corner,
            picture: Page { width: size.x, height: size.y, pixels: painted.pixmap.data_as_u8_slice().into() },
        });
        Some(place.insert(painted.sprite(spot, UVec2::splat(GLYPH_PAGE_SIZE), None)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_is_painted_once_and_a_full_slate_is_wiped_for_the_next_frame() {
        let (mut glyph_cache, mut patches) = (GlyphCache::default(), Vec::new());
        let oni = Sheet::HANZI.glyph('鬼').unwrap().part;
        for pixels in [40.0, 41.5] {
            assert!(glyph_cache.sprite(oni, Layer::Body, pixels, &mut patches).is_some());
        }
        assert!(patches.len() == 1 && patches[0].picture.pixels.contains(&255));

        let mut parts = Sheet::HANZI.glyphs.iter().map(|glyph| glyph.part);
        let missed = parts.find(|&part| glyph_cache.sprite(part, Layer::Body, 500.0, &mut patches).is_none()).unwrap();
        assert!(
            patches.iter().all(|patch| (patch.corner + uvec2(patch.picture.width, patch.picture.height)).max_element()
                <= GLYPH_PAGE_SIZE)
        );
        glyph_cache.begin_frame();
        assert!(glyph_cache.sprite(missed, Layer::Body, 500.0, &mut patches).is_some());
    }
}
