use glam::{UVec2, Vec2};

pub const MAX_PAGES: usize = 2;
/// The number of the glyph cache's page, which has no mipmaps and is filled a patch at a time.
pub const GLYPH_PAGE: u8 = MAX_PAGES as u8;
pub const GLYPH_PAGE_SIZE: u32 = 1024;
/// The page number of a vertex that is plain white before its ink.
pub const UNTEXTURED: u8 = GLYPH_PAGE + 1;

/// One page of an atlas, as premultiplied RGBA.
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

pub struct Patch {
    pub corner: UVec2,
    pub picture: Page,
}

/// What the white and the black of a sprite become, premultiplied. One pair serves for tints, fades, silhouettes,
/// haze and duotones, so a whole frame needs one shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub white: [u8; 4],
    pub black: [u8; 3],
    /// How much of the sprite has burnt away, from 0 to 255.
    pub burnt: u8,
}

/// A vertex's bytes are packed into words, which are much quicker to queue.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// Pixels from the top left of the screen.
    pub position: Vec2,
    uv: u32,
    white: u32,
    /// The last byte holds the page in its two low bits, and how much is burnt in the rest.
    black_and_page: u32,
}

impl Vertex {
    /// `uv` runs across the page from 0 to 65535.
    #[inline]
    pub fn new(position: Vec2, [u, v]: [u16; 2], ink: Ink, page: u8) -> Self {
        let [red, green, blue] = ink.black;
        let black_and_page = u32::from_le_bytes([red, green, blue, ink.burnt & !3 | page]);
        Self { position, uv: u32::from(u) | u32::from(v) << 16, white: u32::from_le_bytes(ink.white), black_and_page }
    }
}

/// A frame, back to front. A quad's corners go around it.
pub struct Quads {
    pub quads: Vec<[Vertex; 4]>,
    /// The top left and bottom right of the picture, in pixels. The rest of the screen is the letterbox.
    pub clip: [Vec2; 2],
    /// What must be copied to the glyph cache's page before the quads are drawn.
    pub patches: Vec<Patch>,
}

impl Quads {
    /// One draw call takes as many quads as 16-bit indices can reach.
    pub const PER_DRAW: usize = (1 << 16) / 4;

    pub fn new() -> Self {
        Self { quads: Vec::with_capacity(Self::PER_DRAW), clip: [Vec2::ZERO; 2], patches: Vec::new() }
    }

    /// The area of the triangles inside the picture, over the picture's area.
    pub fn overdraw(&self) -> f32 {
        let triangles = self.quads.iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        let area: f32 = triangles.map(|corners| clipped_area(corners.map(|corner| corner.position), self.clip)).sum();
        area / (self.clip[1] - self.clip[0]).element_product()
    }
}

/// Sutherland-Hodgman clipping, then the shoelace formula.
fn clipped_area(triangle: [Vec2; 3], [min, max]: [Vec2; 2]) -> f32 {
    if triangle.iter().all(|corner| corner.cmpge(min).all() && corner.cmple(max).all()) {
        return (triangle[1] - triangle[0]).perp_dot(triangle[2] - triangle[0]).abs() / 2.0;
    }
    type Polygon = arrayvec::ArrayVec<Vec2, 12>;
    let edges = |polygon: &Polygon| polygon.clone().into_iter().zip(polygon.clone().into_iter().cycle().skip(1));
    let mut polygon: Polygon = triangle.into_iter().collect();
    for (inward, corner) in [(Vec2::X, min), (Vec2::Y, min), (Vec2::NEG_X, max), (Vec2::NEG_Y, max)] {
        let mut kept = Polygon::new();
        for (from, to) in edges(&polygon) {
            let (from_depth, to_depth) = (inward.dot(from - corner), inward.dot(to - corner));
            if from_depth >= 0.0 {
                kept.push(from);
            }
            if (from_depth >= 0.0) != (to_depth >= 0.0) {
                kept.push(from.lerp(to, from_depth / (from_depth - to_depth)));
            }
        }
        polygon = kept;
    }
    edges(&polygon).map(|(from, to)| from.perp_dot(to)).sum::<f32>().abs() / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overdraw_counts_only_what_is_on_screen() {
        let ink = Ink { white: [255; 4], black: [0; 3], burnt: 0 };
        let square = |x: f32, size: f32| {
            let corners = [[x, 0.0], [x + size, 0.0], [x + size, size], [x, size]];
            corners.map(|corner| Vertex::new(corner.into(), [0; 2], ink, UNTEXTURED))
        };
        let quads = vec![square(-50.0, 300.0), square(75.0, 50.0), square(200.0, 50.0)];
        let frame = Quads { quads, clip: [Vec2::ZERO, Vec2::splat(100.0)], patches: Vec::new() };
        assert!((frame.overdraw() - 1.125).abs() < 1e-4);
    }
}
