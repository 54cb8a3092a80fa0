use glam::Vec2;

use super::{Channels, Patch};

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
    /// The last byte holds the channels in its three low bits, and how much is burnt in the rest.
    black_and_channels: u32,
}

impl Vertex {
    /// `uv` comes from [`uv_on_page`](super::uv_on_page).
    #[inline]
    pub fn new(position: Vec2, [u, v]: [u16; 2], ink: Ink, channels: Channels) -> Self {
        let [red, green, blue] = ink.black;
        let black_and_channels = u32::from_le_bytes([red, green, blue, ink.burnt & !7 | channels.0]);
        Self {
            position,
            uv: u32::from(u) | u32::from(v) << 16,
            white: u32::from_le_bytes(ink.white),
            black_and_channels,
        }
    }

    /// The vertex at `position` in a quad that is an axis-aligned rectangle.
    pub fn within(quad: &[Self; 4], position: Vec2) -> Self {
        let Vec2 { x, y } = (position - quad[0].position) / (quad[2].position - quad[0].position);
        // The quad is two triangles, which meet from its first corner to its third.
        let weights = [1.0 - x.max(y), (x - y).max(0.0), x.min(y), (y - x).max(0.0)];
        let mix = |word: fn(&Self) -> u32, bits: u32| {
            (0..u32::BITS).step_by(bits as usize).fold(0, |mixed, shift| {
                let field = |corner| (word(corner) >> shift & ((1 << bits) - 1)) as f32;
                let sum: f32 = quad.iter().zip(weights).map(|(corner, weight)| field(corner) * weight).sum();
                mixed | ((sum + 0.5) as u32) << shift
            })
        };
        let (uv, white) = (mix(|corner| corner.uv, 16), mix(|corner| corner.white, 8));
        Self { position, uv, white, black_and_channels: mix(|corner| corner.black_and_channels, 8) }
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

    /// Gives the picture that a premultiplied `colour` over all of it would, by changing the ink of every quad so far.
    /// That saves the GPU a whole screen of blending.
    pub fn wash(&mut self, colour: [u8; 4]) {
        let [.., opacity] = colour;
        let washed = |ink: u32, alpha: u8| {
            let mut ink = ink.to_le_bytes();
            for (part, wash) in ink[..3].iter_mut().zip(colour) {
                let sum = u32::from(*part) * u32::from(!opacity) + u32::from(wash) * u32::from(alpha);
                *part = ((sum + 127) / 255) as u8;
            }
            u32::from_le_bytes(ink)
        };
        // Long runs of vertices have the same ink.
        let (mut before, mut after) = ([0; 2], [0; 2]);
        for vertex in self.quads.as_flattened_mut() {
            if [vertex.white, vertex.black_and_channels] != before {
                before = [vertex.white, vertex.black_and_channels];
                after = before.map(|ink| washed(ink, vertex.white.to_le_bytes()[3]));
            }
            [vertex.white, vertex.black_and_channels] = after;
        }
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
    fn edges(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
        (0..polygon.len()).map(|index| (polygon[index], polygon[(index + 1) % polygon.len()]))
    }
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

    /// Blends quads of one colour each over black, as the GPU does.
    fn blended(frame: &Quads) -> [f32; 3] {
        frame.quads.iter().fold([0.0; 3], |under, quad| {
            let over = quad[0].white.to_le_bytes().map(f32::from);
            [0, 1, 2].map(|part| over[part] + under[part] * (1.0 - over[3] / 255.0))
        })
    }

    #[test]
    fn a_wash_looks_like_a_quad_over_everything() {
        let quad =
            |white| [Vertex::new(Vec2::ZERO, [0; 2], Ink { white, black: [0; 3], burnt: 0 }, Channels::UNTEXTURED); 4];
        let (layers, wash) = ([[200, 40, 90, 255], [10, 100, 60, 128], [30, 30, 0, 0]], [20, 60, 120, 180]);
        let [mut washed, mut covered] = [(); 2].map(|()| Quads { quads: layers.map(quad).into(), ..Quads::new() });
        washed.wash(wash);
        covered.quads.push(quad(wash));
        assert!(blended(&washed).into_iter().zip(blended(&covered)).all(|(a, b)| (a - b).abs() < 1.5));
    }

    #[test]
    fn overdraw_counts_only_what_is_on_screen() {
        let ink = Ink { white: [255; 4], black: [0; 3], burnt: 0 };
        let square = |x: f32, size: f32| {
            let corners = [[x, 0.0], [x + size, 0.0], [x + size, size], [x, size]];
            corners.map(|corner| Vertex::new(corner.into(), [0; 2], ink, Channels::UNTEXTURED))
        };
        let quads = vec![square(-50.0, 300.0), square(75.0, 50.0), square(200.0, 50.0)];
        let frame = Quads { quads, clip: [Vec2::ZERO, Vec2::splat(100.0)], patches: Vec::new() };
        assert!((frame.overdraw() - 1.125).abs() < 1e-4);
    }
}
