use std::cell::{RefCell, RefMut};

use super::glyph_cache::GlyphCache;
use super::sprite::Sprite;
use super::{Layer, PART_COUNT, Part};

/// Where each layer of each of a scene's parts lies on the pages.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Atlas {
    sprites: Vec<[Option<Sprite>; 3]>,
    #[cfg_attr(web, serde(skip))]
    glyph_cache: RefCell<GlyphCache>,
}

impl Atlas {
    /// With an empty atlas, only untextured shapes are drawn.
    pub fn empty() -> Self {
        Self { sprites: vec![[None, None, None]; PART_COUNT], glyph_cache: RefCell::default() }
    }

    pub fn glyph_cache(&self) -> RefMut<'_, GlyphCache> {
        self.glyph_cache.borrow_mut()
    }

    pub fn sprite(&self, part: Part, layer: Layer) -> Option<&Sprite> {
        self.sprites[usize::from(part.0)][layer as usize].as_ref()
    }

    pub(super) fn insert(&mut self, part: usize, layer: Layer, sprite: Sprite) {
        self.sprites[part][layer as usize] = Some(sprite);
    }
}
