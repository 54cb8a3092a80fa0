//! The textures that sprites lie on, and how a vertex names a place on one.

use glam::{UVec2, Vec2, uvec2, vec2};

pub const MAX_PAGES: usize = 3;
/// Pages are uploaded one at a time, so the smaller a page is, the less is held twice.
pub const PAGE_SIZE: UVec2 = uvec2(2048, 1024);
/// The number of the glyph cache's page, which has no mipmaps and is filled a patch at a time.
pub const GLYPH_PAGE: u8 = MAX_PAGES as u8;
pub const GLYPH_PAGE_SIZE: u32 = 1024;
/// Each page has this many of the values of `v`, so that `v` also says which page is meant.
const V_PER_PAGE: u16 = 1 << 14;

/// One page of an atlas, with four channels of a byte each.
pub struct Page {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

pub struct Patch {
    pub corner: UVec2,
    pub picture: Page,
}

/// Which of a page's channels hold a sprite. Sprites that need fewer than four lie on top of each other, because
/// miniquad has no narrower texture that works on GLES 2. `sprite.vert` reads these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Channels(pub(super) u8);

impl Channels {
    /// Premultiplied RGBA.
    pub const COLOUR: Self = Self(0);
    /// Premultiplied brightness, and alpha.
    pub const GREYS: [Self; 2] = [Self(1), Self(2)];
    /// The alpha of a sprite that is all white.
    pub const MASKS: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];
    /// No page is read, and the quad is plain white before its ink.
    pub const UNTEXTURED: Self = Self(7);

    /// Copies premultiplied RGBA into these channels of `texels`, and leaves the others alone.
    pub fn store(self, pixels: &[[u8; 4]], texels: &mut [[u8; 4]]) {
        match usize::from(self.0) {
            0 => texels.copy_from_slice(pixels),
            grey @ 1..=2 => {
                for (texel, &[brightness, .., alpha]) in texels.iter_mut().zip(pixels) {
                    texel[2 * grey - 2..2 * grey].copy_from_slice(&[brightness, alpha]);
                }
            }
            mask => texels.iter_mut().zip(pixels).for_each(|(texel, pixel)| texel[mask - 3] = pixel[3]),
        }
    }
}

/// The texture coordinates of the point that is `share` of the way across and down a page.
pub fn uv_on_page(page: u8, share: Vec2) -> [u16; 2] {
    let uv = (share * vec2(u16::MAX.into(), (V_PER_PAGE - 1).into())).round();
    [uv.x as u16, uv.y as u16 + u16::from(page) * V_PER_PAGE]
}
