//! An area of ground with a free outline, which is traced through a grid of samples (marching squares).

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::Colour;
use crate::modes::shrine::rules::{Cell, Grid};

/// The corners of a square of samples, clockwise.
const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];

#[derive(Clone)]
pub struct Shape {
    /// A sample is positive inside the shape.
    samples: Grid<i8>,
    /// The number of samples to a cell's side.
    detail: i16,
    /// The squares that the shape touches, row by row, so that a frame need not look at the others.
    spans: Box<[Span]>,
}

/// Squares in a row that are wholly inside the shape, or one that the outline crosses.
#[derive(Clone, Copy)]
struct Span {
    first: Cell,
    length: i16,
    is_crossed: bool,
}

/// A line that runs beside the outline. The colour changes evenly from each to the next.
#[derive(Clone, Copy)]
pub struct Band {
    /// How far outside the outline it lies, in cells.
    pub offset: f32,
    /// How much farther in it lies on the far side of the shape, where the player sees the face of a bank.
    pub drop: f32,
    pub colour: Colour,
}

/// A point of the outline, and the direction out of the shape there.
#[derive(Clone, Copy)]
struct Crossing {
    point: Vec2,
    outwards: Vec2,
}

impl Shape {
    /// `depth` says how far inside the shape a point of the map is, from -1 to 1.
    pub fn new((columns, rows): (i16, i16), detail: i16, depth: impl Fn(Vec2) -> f32) -> Self {
        let sample = |Cell(x, y)| (127.0 * depth(vec2(x.into(), y.into()) / f32::from(detail))) as i8;
        let samples = Grid::new((columns * detail + 1, rows * detail + 1), sample);
        let mut spans: Vec<Span> = Vec::new();
        for square @ Cell(x, y) in Cell(0, 0).through(Cell(columns * detail - 1, rows * detail - 1)) {
            let inside = square.through(Cell(x + 1, y + 1)).filter(|&corner| samples[corner] > 0).count();
            match spans.last_mut() {
                _ if inside == 0 => {}
                Some(last) if inside == 4 && !last.is_crossed && last.first == Cell(x - last.length, y) => {
                    last.length += 1
                }
                _ => spans.push(Span { first: square, length: 1, is_crossed: inside < 4 }),
            }
        }
        Self { samples, detail, spans: spans.into() }
    }

    /// Draws what lies between two corners of the map. `place` puts a point of the map on the screen.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        [min, max]: [Vec2; 2],
        place: &dyn Fn(Vec2) -> Vec2,
        fill: Colour,
        bands: &[Band],
    ) {
        let (detail, (columns, rows)) = (f32::from(self.detail), self.samples.size());
        let last = ivec2(columns.into(), rows.into()) - 1;
        let place = |point: Vec2| place(point.clamp(Vec2::ZERO, last.as_vec2()) / detail);
        let [min, max] = [min, max].map(|corner| (corner * detail).as_ivec2());
        let [top, bottom] = [min.y, max.y].map(|row| self.spans.partition_point(|span| i32::from(span.first.1) < row));
        let spans =
            self.spans[top..bottom.max(top)].iter().map(|span| (ivec2(span.first.0.into(), span.first.1.into()), span));
        let spans = spans.filter(|(square, span)| square.x < max.x && square.x + i32::from(span.length) > min.x);
        for (square, span) in spans.clone() {
            if span.is_crossed {
                let polygon = self.polygon(square);
                for first in (1..polygon.len() - 1).step_by(2) {
                    let corners = [0, first, first + 1, (first + 2).min(polygon.len() - 1)];
                    canvas.shaded(corners.map(|index| (place(polygon[index]), fill)));
                }
            } else {
                canvas.shaded(CORNERS.map(|it| (place((square + it * ivec2(span.length.into(), 1)).as_vec2()), fill)));
            }
        }
        for ends in spans.filter(|(_, span)| span.is_crossed).flat_map(|(square, _)| self.outline(square)) {
            let corner = |Crossing { point, outwards }, band: Band| {
                let offset = band.offset + band.drop * outwards.y.min(0.0);
                (place(point + outwards * offset * detail), band.colour)
            };
            for pair in bands.windows(2) {
                canvas.shaded([(0, 0), (1, 0), (1, 1), (0, 1)].map(|(end, band)| corner(ends[end], pair[band])));
            }
        }
    }

    fn sample(&self, at: IVec2) -> f32 {
        let (columns, rows) = self.samples.size();
        f32::from(self.samples[Cell((at.x as i16).clamp(0, columns - 1), (at.y as i16).clamp(0, rows - 1))])
    }

    /// Where the outline crosses the side of a square that leads from this corner to the next.
    fn crossing(&self, square: IVec2, side: usize) -> Option<Crossing> {
        let [from, to] = [side, (side + 1) % 4].map(|corner| square + CORNERS[corner]);
        let [first, second] = [from, to].map(|corner| self.sample(corner));
        let slope =
            |at: IVec2| Vec2::from([IVec2::X, IVec2::Y].map(|step| self.sample(at - step) - self.sample(at + step)));
        ((first > 0.0) != (second > 0.0)).then(|| {
            let share = first / (first - second);
            let outwards = slope(from).lerp(slope(to), share).normalize_or_zero();
            Crossing { point: from.as_vec2().lerp(to.as_vec2(), share), outwards }
        })
    }

    /// The part of a square that is inside the shape.
    fn polygon(&self, square: IVec2) -> ArrayVec<Vec2, 6> {
        let points = (0..4).flat_map(|side| {
            let corner = square + CORNERS[side];
            [(self.sample(corner) > 0.0).then_some(corner.as_vec2()), self.crossing(square, side).map(|it| it.point)]
        });
        points.flatten().collect()
    }

    /// Each piece of the outline in a square, from where the square's edge leaves the shape to where it comes back.
    fn outline(&self, square: IVec2) -> impl Iterator<Item = [Crossing; 2]> {
        (0..4).filter(move |&side| self.sample(square + CORNERS[side]) > 0.0).filter_map(move |side| {
            let leaves = self.crossing(square, side)?;
            Some([leaves, (1..4).find_map(|later| self.crossing(square, (side + later) % 4))?])
        })
    }

    #[cfg(test)]
    pub fn contains(&self, point: Vec2) -> bool {
        self.sample((point * f32::from(self.detail)).round().as_ivec2()) > 0.0
    }
}
