//! Finds a place on the pages for each sprite.

use std::cmp::Reverse;

use glam::{UVec2, uvec2};
use guillotiere::{AtlasAllocator, size2};

use crate::engine::render::{Channels, MAX_PAGES, PAGE_SIZE, Page};

/// Sprites have this many more clear pixels between them, so that the smaller mipmaps do not bleed.
const GUTTER: u32 = 3;
/// Sprites that share a place are chosen by width from this many that are next to each other in height.
const SIMILAR_HEIGHTS: usize = 16;

/// The colours that a sprite has, which decide how many channels it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tones {
    White,
    Grey,
    Colour,
}

impl Tones {
    /// The channels of each of the sprites that can share one place.
    fn sharers(self) -> &'static [Channels] {
        match self {
            Self::White => &Channels::MASKS,
            Self::Grey => &Channels::GREYS,
            Self::Colour => &[Channels::COLOUR],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub page: u8,
    pub corner: UVec2,
    pub channels: Channels,
}

/// Gives each sprite's spot and the blank pages, or `None` if the sprites do not all fit.
pub fn pack(sprites: &[(UVec2, Tones)]) -> Option<(Vec<Spot>, Vec<Page>)> {
    let size = |&index: &usize| sprites[index].0;
    let mut order = Vec::from_iter(0..sprites.len());
    order.sort_by_key(|index| (sprites[*index].1, Reverse(size(index).y)));
    let mut stacks = Vec::new();
    for alike in order.chunk_by_mut(|&a, &b| sprites[a].1 == sprites[b].1) {
        let sharers = sprites[alike[0]].1.sharers();
        alike.chunks_mut(SIMILAR_HEIGHTS).for_each(|similar| similar.sort_by_key(|index| size(index).x));
        for stack in alike.chunks(sharers.len()) {
            stacks.push((stack.iter().map(size).fold(UVec2::ZERO, UVec2::max), stack.iter().zip(sharers)));
        }
    }
    // The allocator packs best when the tallest come first.
    stacks.sort_by_key(|(size, _)| Reverse(size.y));

    let mut allocators = [(); MAX_PAGES].map(|()| AtlasAllocator::new(size2(PAGE_SIZE.x as i32, PAGE_SIZE.y as i32)));
    let (mut spots, mut heights) = (vec![None; sprites.len()], [0; MAX_PAGES]);
    for (size, stack) in stacks {
        let room = (size + GUTTER).as_ivec2();
        let (page, corner) = allocators.iter_mut().enumerate().find_map(|(page, allocator)| {
            let corner = allocator.allocate(size2(room.x, room.y))?.rectangle.min;
            Some((page, uvec2(corner.x as u32, corner.y as u32)))
        })?;
        heights[page] = heights[page].max(corner.y + size.y);
        stack.for_each(|(&index, &channels)| spots[index] = Some(Spot { page: page as u8, corner, channels }));
    }
    let pages = heights.into_iter().filter(|&height| height > 0).map(blank_page).collect();
    Some((spots.into_iter().flatten().collect(), pages))
}

/// A page is no taller than its sprites need, but its sides stay powers of two, which WebGL 1 asks of mipmapped textures.
fn blank_page(least_height: u32) -> Page {
    let (width, height) = (PAGE_SIZE.x, least_height.next_power_of_two());
    Page { width, height, pixels: vec![0; (width * height * 4) as usize] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sprites_share_pixels_but_never_a_channel() {
        let tones = [Tones::White, Tones::Grey, Tones::Colour, Tones::White];
        let sprites =
            Vec::from_iter((0..203).map(|n| (uvec2(20 + n * 37 % 400, 20 + n * 91 % 300), tones[n as usize % 4])));
        let (spots, pages) = pack(&sprites).unwrap();
        let [area, room] = [
            sprites.iter().map(|(size, _)| size.element_product()).sum::<u32>(),
            pages.iter().map(|page| page.width * page.height).sum(),
        ];
        assert!(area > room, "{area} pixels on {room}");
        let written = |spot: &Spot| {
            let mut texel = [[0; 4]];
            spot.channels.store(&[[1; 4]], &mut texel);
            u32::from_le_bytes(texel[0])
        };
        for (index, (spot, &(size, _))) in spots.iter().zip(&sprites).enumerate() {
            let page = &pages[usize::from(spot.page)];
            assert!((spot.corner + size).cmple(uvec2(page.width, page.height)).all());
            for (other, &(others_size, _)) in spots[..index].iter().zip(&sprites) {
                let meets =
                    spot.corner.max(other.corner).cmplt((spot.corner + size).min(other.corner + others_size) + GUTTER);
                assert!(spot.page != other.page || !meets.all() || written(spot) & written(other) == 0);
            }
        }
    }
}
