//! Turns a map's square cells of water, gravel and road into shapes with natural edges.

use glam::{FloatExt, Vec2, vec2};

use super::seasons::Palette;
use super::shape::{Band, Shape};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::Colour;
use crate::engine::graphics::motion::{ease_in_out, scatter};
use crate::modes::shrine::rules::{Cell, Field, Grid, Landmark, Level, Tile};

/// A map of more cells than this is sampled more coarsely.
const SMALL_MAP: i16 = 300;
/// Cells of water within this distance of a point draw the shore towards it.
const BLUR: f32 = 1.2;
/// The share of that pull at which the shore lies. It is under a half, so that ponds that touch at a corner join.
const SHORE: f32 = 0.44;
/// How far a shore and the side of a road stray, in cells.
const SHORE_WANDER: f32 = 0.25;
const ROAD_WANDER: f32 = 0.12;
const ROAD_HALF_WIDTH: f32 = 0.39;
/// The radius of the bare ground around a gate or the shrine.
const CLEARING: f32 = 0.56;

#[derive(Clone)]
pub struct Terrain {
    gravel: Shape,
    water: Shape,
    roads: Shape,
    /// A landmark is left out unless both of its cells are ones that nothing can walk or be built on.
    pub landmark: Option<Landmark>,
}

/// What a cell holds of the roads.
#[derive(Clone, Copy, Default)]
struct Paving {
    /// Whether a road leads to each of the cell's neighbours.
    exits: [bool; 4],
    is_a_clearing: bool,
}

impl Terrain {
    pub fn of(level: &Level, field: &Field) -> Self {
        let (columns, rows) = field.plots().size();
        Self::sampled(level, field, if columns * rows <= SMALL_MAP { 6 } else { 4 })
    }

    /// For a thumbnail.
    pub fn rough(level: &Level, field: &Field) -> Self {
        let (columns, rows) = field.plots().size();
        Self::sampled(level, field, if columns * rows <= SMALL_MAP { 4 } else { 2 })
    }

    fn sampled(level: &Level, field: &Field, detail: i16) -> Self {
        let (size, paving) = (field.plots().size(), paving(field));
        let patches = |tile| Shape::new(size, detail, |point| depth_in(tile, field, point));
        let is_wild = |cell| {
            let plot = field.plots().get(cell);
            plot.is_some_and(|plot| !plot.is_road && matches!(plot.tile, Tile::Water | Tile::Thicket | Tile::Crag))
        };
        Self {
            gravel: patches(Tile::Gravel),
            water: patches(Tile::Water),
            roads: Shape::new(size, detail, |point| depth_in_roads(&paving, point)),
            landmark: level.landmark.filter(|it| is_wild(it.cell) && is_wild(it.cell.neighbours()[0])),
        }
    }

    /// Draws what lies between two corners of the map. `place` puts a point of the map on the screen.
    pub fn draw(&self, canvas: &mut Canvas, palette: &Palette, reach: [Vec2; 2], place: &dyn Fn(Vec2) -> Vec2) {
        let band = |offset, drop, colour: Colour| Band { offset, drop, colour };
        let verge = |[edge, _]: [Colour; 2]| {
            [
                band(0.035, 0.0, edge.fade(0.0)),
                band(0.02, 0.0, edge),
                band(-0.012, 0.02, edge),
                band(-0.06, 0.04, edge.fade(0.0)),
            ]
        };
        let ([beach, water], [bank, shallows]) = (palette.water, palette.shore);
        let shore = [
            band(0.075, 0.0, beach.fade(0.0)),
            band(0.055, 0.0, beach),
            band(0.012, 0.0, beach),
            band(0.0, 0.0, bank),
            band(-0.012, 0.07, bank),
            band(-0.026, 0.07, shallows),
            band(-0.22, 0.03, shallows.fade(0.0)),
        ];
        self.gravel.draw(canvas, reach, place, palette.gravel[1], &verge(palette.gravel));
        self.water.draw(canvas, reach, place, water, &shore);
        self.roads.draw(canvas, reach, place, palette.road[1], &verge(palette.road));
    }

    /// Draws the whole map in flat colours. `pixel` is the size of a pixel in cells, over which the edges fade.
    pub fn draw_flat(&self, canvas: &mut Canvas, palette: &Palette, pixel: f32, place: &dyn Fn(Vec2) -> Vec2) {
        for (shape, [_, colour]) in
            [(&self.gravel, palette.gravel), (&self.water, palette.water), (&self.roads, palette.road)]
        {
            let edge =
                [(pixel, colour.fade(0.0)), (0.0, colour)].map(|(offset, colour)| Band { offset, drop: 0.0, colour });
            shape.draw(canvas, [Vec2::ZERO, Vec2::splat(*Level::SIDE.end() as f32)], place, colour, &edge);
        }
    }
}

fn paving(field: &Field) -> Grid<Paving> {
    let mut paving = Grid::new(field.plots().size(), |_| Paving::default());
    for pair in field.ways.iter().flat_map(|way| way.road.windows(2)) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let exits = paving[from].exits.iter_mut().zip(from.neighbours());
            exits.for_each(|(exit, neighbour)| *exit |= neighbour == to);
        }
    }
    field.ways.iter().map(|way| way.gate).chain([field.shrine]).for_each(|cell| paving[cell].is_a_clearing = true);
    paving
}

fn around(point: Vec2) -> impl Iterator<Item = Cell> + Clone {
    Cell::at(point - 1.0).through(Cell::at(point + 1.0))
}

/// Whatever lies at the edge of the map runs on beyond it.
fn depth_in(tile: Tile, field: &Field, point: Vec2) -> f32 {
    let (columns, rows) = field.plots().size();
    let is_it = |Cell(x, y)| field.plots()[Cell(x.clamp(0, columns - 1), y.clamp(0, rows - 1))].tile == tile;
    if !around(point).any(is_it) {
        return -1.0;
    }
    let point = point + SHORE_WANDER * wander(point);
    let pull = |cell: Cell| (1.0 - cell.centre().distance_squared(point) / (BLUR * BLUR)).max(0.0).powi(2);
    let share = around(point).filter(|&cell| is_it(cell)).map(pull).sum::<f32>() / around(point).map(pull).sum::<f32>();
    1.7 * (share - SHORE)
}

fn depth_in_roads(paving: &Grid<Paving>, point: Vec2) -> f32 {
    let paved = around(point).filter_map(|cell| Some((cell, *paving.get(cell)?)));
    let mut paved = paved.filter(|(_, it)| it.is_a_clearing || it.exits.contains(&true)).peekable();
    if paved.peek().is_none() {
        return -1.0;
    }
    let (point, swell) = (point + ROAD_WANDER * wander(point), 0.095 * noise(2.3 * point, 5));
    let depths = paved.map(|(cell, Paving { exits, is_a_clearing })| {
        let (offset, ways) = (point - cell.centre(), cell.neighbours().into_iter().zip(exits));
        let ways = ways.filter(|&(_, is_an_exit)| is_an_exit).map(|(to, _)| (to.centre() - cell.centre()) / 2.0);
        let pivot: Vec2 = ways.clone().sum();
        let from_the_middle = if ways.clone().count() == 2 && pivot != Vec2::ZERO {
            // A bend is a quarter of a circle, about the corner of the cell that lies between its two exits.
            let spoke = ((pivot - offset) * pivot.signum()).max(Vec2::ZERO).normalize_or(Vec2::X) * pivot.signum();
            offset.distance(pivot - spoke / 2.0)
        } else {
            ways.map(|way| offset.distance(way * (4.0 * offset.dot(way)).clamp(0.0, 1.0))).fold(1.0, f32::min)
        };
        (ROAD_HALF_WIDTH - from_the_middle).max(if is_a_clearing { CLEARING - offset.length() } else { -1.0 })
    });
    2.0 * (depths.fold(-1.0, f32::max) + swell)
}

/// A displacement of up to one cell each way, which changes smoothly across the map.
fn wander(point: Vec2) -> Vec2 {
    let octave = |scale: f32, salt| vec2(noise(scale * point + 0.37, salt), noise(scale * point + 0.61, salt + 1));
    0.72 * octave(1.05, 1) + 0.28 * octave(2.7, 3)
}

/// Smooth value noise, from -1 to 1.
fn noise(point: Vec2, salt: u32) -> f32 {
    let (corner, within) = ((point + 1.0).floor().as_uvec2(), (point + 1.0).fract());
    let value = |right, down| scatter((corner.x + right) * 499 + corner.y + down, salt);
    let row = |down| value(0, down).lerp(value(1, down), ease_in_out(within.x));
    2.0 * row(0).lerp(row(1), ease_in_out(within.y)) - 1.0
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::engine::sim::Seed;
    use crate::modes::shrine::setup::Defence;

    #[test]
    fn however_an_edge_strays_the_middle_of_every_cell_shows_what_the_cell_is() {
        let mut rng = Seed(1).stream("maps");
        let mut row = |_| (0..13).map(|_| char::from(*b"..~~:".choose(&mut rng).unwrap())).collect();
        for number in (1..=8).cycle().take(24) {
            let level = Level { map: (0..6).map(&mut row).collect(), ..Defence::built_in(number).battle.level };
            let field = Field::new(&level);
            let Terrain { gravel, water, roads, .. } = Terrain::of(&level, &field);
            for cell in field.plots().cells() {
                let (plot, shown) =
                    (field.plots()[cell], [&gravel, &water, &roads].map(|it| it.contains(cell.centre())));
                assert_eq!(
                    shown,
                    [plot.tile == Tile::Gravel, plot.tile == Tile::Water, plot.is_road],
                    "{cell} of {level:?}"
                );
            }
        }
    }

    #[test]
    fn each_built_in_level_shows_a_landmark_of_its_own_until_grass_is_painted_under_it() {
        let landmark = |level: &Level| Terrain::of(level, &Field::new(level)).landmark;
        let mut kinds = Vec::new();
        for level in (1..=8).map(|number| Defence::built_in(number).battle.level) {
            let kind = landmark(&level).unwrap().kind;
            assert!(!kinds.contains(&kind) && landmark(&Level { map: vec![".".repeat(13); 6], ..level }).is_none());
            kinds.push(kind);
        }
    }
}
