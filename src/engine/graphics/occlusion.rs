//! Leaves out of a frame what its large opaque sprites and fills hide, to save fill.

use arrayvec::ArrayVec;
use glam::{Affine2, Mat2, Vec2, vec2};

use super::rect::Rect;
use crate::engine::render::Vertex;

/// Nothing is done to save fewer pixels than this.
const WORTHWHILE: f32 = 1500.0;
/// Beyond these limits a frame is still right, but saves less.
const MOST_COVERS: usize = u64::BITS as usize;
const MOST_PIECES: usize = 384;
/// To find the covers near a point, each axis of the screen is divided into bins of this many pixels.
const BIN: f32 = 64.0;
const BINS: usize = 64;

type Quad = [Vertex; 4];

/// Areas of the screen that are drawn opaque, in the order of their drawing.
#[derive(Default)]
pub struct Covers(ArrayVec<Cover, MOST_COVERS>);

struct Cover {
    area: Rect,
    /// The number of quads that were queued before it.
    depth: usize,
}

impl Covers {
    /// Notes an axis-aligned rectangle inside `core`, wherever `to_pixels` puts that.
    pub fn add(&mut self, core: Rect, to_pixels: Affine2, depth: usize) {
        let (matrix, size) = (to_pixels.matrix2, core.size().abs());
        let abs = |matrix: Mat2| Mat2::from_cols(matrix.x_axis.abs(), matrix.y_axis.abs());
        let outside = abs(matrix) * size;
        let inside = outside * (size / (abs(matrix.inverse()) * outside)).min_element();
        if inside.element_product() > WORTHWHILE {
            // A sprite that is drawn small is blurred by its mipmaps, which takes up to a pixel from its opaque area.
            let area = Rect::around(to_pixels.transform_point2(core.centre()), inside).grown(-1.0);
            if self.0.is_full() {
                self.forget_the_smallest();
            }
            self.0.push(Cover { area, depth });
        }
    }

    pub fn apply(&self, quads: &mut Vec<Quad>) {
        self.collapse_hidden(quads);
        self.cut_rectangles(quads);
    }

    fn forget_the_smallest(&mut self) {
        let size = |&index: &usize| self.0[index].area.size().element_product() as u32;
        self.0.remove((0..self.0.len()).min_by_key(size).unwrap_or(0));
    }

    /// Shrinks to a point each quad that is wholly behind one cover, which is quicker than taking it out of the list.
    fn collapse_hidden(&self, quads: &mut [Quad]) {
        // Each bin has a bit for each cover that reaches into it.
        let (mut bins, bin) = ([[0_u64; BINS]; 2], |place: f32| ((place / BIN) as u32 as usize).min(BINS - 1));
        for (number, Cover { area, .. }) in self.0.iter().enumerate() {
            for (axis, bins) in bins.iter_mut().enumerate() {
                (bin(area.min[axis])..=bin(area.max[axis])).for_each(|bin| bins[bin] |= 1 << number);
            }
        }
        let mut start = 0;
        for (first_in_front, cover) in self.0.iter().enumerate() {
            for quad in &mut quads[start..cover.depth] {
                let Vec2 { x, y } = quad[0].position;
                let mut near = bins[0][bin(x)] & bins[1][bin(y)] & u64::MAX << first_in_front;
                while near != 0 {
                    let area = self.0[near.trailing_zeros() as usize].area;
                    near &= near - 1;
                    if quad.iter().all(|corner| area.contains(corner.position)) {
                        (*quad, near) = ([quad[0]; 4], 0);
                    }
                }
            }
            start = cover.depth;
        }
    }

    /// Cuts the covers out of the axis-aligned rectangles behind them, such as skies and floors. Other quads are not cut,
    /// because cracks could open along slanting cuts.
    fn cut_rectangles(&self, quads: &mut Vec<Quad>) {
        let mut pieces = ArrayVec::<(usize, Rect), MOST_PIECES>::new();
        let mut extra = 0;
        for (index, quad) in quads[..self.0.last().map_or(0, |cover| cover.depth)].iter().enumerate() {
            let Some(whole) = axis_aligned(quad) else { continue };
            let first = pieces.len();
            if pieces.try_push((index, whole)).is_err() {
                break;
            }
            self.0.iter().filter(|cover| cover.depth > index).for_each(|cover| cut(&mut pieces, first, cover.area));
            if pieces[first..] == [(index, whole)] {
                pieces.pop();
            } else {
                extra += pieces.len() - first - 1;
            }
        }
        let Some(&filler) = quads.first().filter(|_| quads.len() + extra <= quads.capacity()) else { return };
        // Working from the last quad, each stretch between two that are cut moves only once.
        let mut end = quads.len();
        quads.resize(end + extra, filler);
        for pieces in pieces.chunk_by(|a, b| a.0 == b.0).rev() {
            let (index, quad) = (pieces[0].0, quads[pieces[0].0]);
            quads.copy_within(index + 1..end, index + 1 + extra);
            (end, extra) = (index, extra + 1 - pieces.len());
            for (slot, &(_, piece)) in quads[index + extra..].iter_mut().zip(pieces) {
                *slot = piece.corners().map(|corner| Vertex::within(&quad, corner));
            }
        }
    }
}

/// The quad's area, if it is a large axis-aligned rectangle.
fn axis_aligned(quad: &Quad) -> Option<Rect> {
    let [a, b, c, d] = [quad[0].position, quad[1].position, quad[2].position, quad[3].position];
    let area = (a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x).then(|| Rect { min: a.min(c), max: a.max(c) })?;
    (area.size().element_product() > WORTHWHILE).then_some(area)
}

/// Takes `hole` out of the pieces from `first` on.
/// A piece that is wholly hidden stays, with no area.
fn cut(pieces: &mut ArrayVec<(usize, Rect), MOST_PIECES>, first: usize, hole: Rect) {
    for place in first..pieces.len() {
        let (index, Rect { min, max }) = pieces[place];
        let (from, to) = (hole.min.max(min), hole.max.min(max));
        if (to - from).max(Vec2::ZERO).element_product() > WORTHWHILE && pieces.remaining_capacity() >= 3 {
            let around = [
                Rect { min, max: vec2(from.x, max.y) },
                Rect { min: vec2(to.x, min.y), max },
                Rect { min: vec2(from.x, min.y), max: vec2(to.x, from.y) },
                Rect { min: vec2(from.x, to.y), max: vec2(to.x, max.y) },
            ];
            let mut left = around.into_iter().filter(|piece| piece.size().min_element() > 0.0);
            pieces[place].1 = left.next().unwrap_or(Rect { min, max: min });
            pieces.extend(left.map(|piece| (index, piece)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::graphics::motion::{Placement, at};
    use crate::engine::render::{Channels, Ink};

    /// Its red grows to the right, and its green tells it from other quads.
    fn quad(area: Rect, green: u8) -> Quad {
        area.corners().map(|corner| {
            let ink = Ink { white: [(corner.x / 4.0) as u8, green, 0, 255], black: [0; 3], burnt: 0 };
            Vertex::new(corner, [corner.x as u16, corner.y as u16], ink, Channels::COLOUR)
        })
    }

    #[test]
    fn only_what_is_behind_a_cover_is_cut_and_the_rest_keeps_its_order_and_its_looks() {
        let (screen, speck) =
            (Rect::from_corner(Vec2::ZERO, vec2(800.0, 400.0)), Rect::from_corner(Vec2::ZERO, vec2(8.0, 8.0)));
        let hole = Rect { min: vec2(200.0, 100.0), max: vec2(400.0, 300.0) };
        let mut quads = Vec::with_capacity(20);
        quads.extend([quad(screen, 0), quad(speck, 1), quad(hole.grown(-1.0), 2), quad(speck, 3), quad(screen, 4)]);
        let mut covers = Covers::default();
        covers.add(hole.grown(1.0), Affine2::IDENTITY, 4);
        covers.apply(&mut quads);
        let piece = |left, top, right, bottom| quad(Rect { min: vec2(left, top), max: vec2(right, bottom) }, 0);
        let sky = [
            piece(0.0, 0.0, 200.0, 400.0),
            piece(400.0, 0.0, 800.0, 400.0),
            piece(200.0, 0.0, 400.0, 100.0),
            piece(200.0, 300.0, 400.0, 400.0),
        ];
        assert_eq!(quads[..4], sky);
        assert_eq!(quads[4..], [quad(speck, 1), [quad(hole.grown(-1.0), 2)[0]; 4], quad(speck, 3), quad(screen, 4)]);
    }

    #[test]
    fn a_cover_stays_inside_its_core_however_that_is_turned() {
        let core = Rect { min: vec2(-50.0, -200.0), max: vec2(250.0, 0.0) };
        for degrees in (0..360_u16).step_by(15) {
            let (to_pixels, mut covers) =
                (at(vec2(70.0, 9.0)).turned(degrees.into()).stretched(-1.5, 0.8), Covers::default());
            covers.add(core, to_pixels, 0);
            assert!(
                covers.0[0]
                    .area
                    .corners()
                    .iter()
                    .all(|&corner| core.contains(to_pixels.inverse().transform_point2(corner)))
            );
        }
    }
}
