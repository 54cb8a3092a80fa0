//! A level's map in a few flat colours.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::shrine::rules::{Field, Level, PropKind, Tile};
use crate::modes::shrine::view::{Palette, Terrain, landmarks};

/// A cell smaller than this gets a flat colour in place of its picture.
const SMALLEST_PICTURE: f32 = 7.0;

#[derive(Clone)]
pub struct Thumbnail {
    field: Field,
    terrain: Terrain,
    palette: &'static Palette,
}

impl Thumbnail {
    pub fn of(level: &Level) -> Self {
        let field = Field::new(level);
        Self { terrain: Terrain::rough(level, &field), field, palette: Palette::of(level.season) }
    }

    /// Draws the map as large as fits in `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (Self { field, terrain, palette }, (columns, rows)) = (self, self.field.plots().size());
        let size = vec2(columns.into(), rows.into());
        let side = (area.size() / size).min_element();
        let map = Rect::around(area.centre(), size * side);
        canvas.fill(map.grown(1.5), SUMI);
        canvas.gradient(map, palette.grass[0], palette.grass[1]);
        terrain.draw_flat(canvas, palette, 0.5 / side, &|point| map.min + point * side);
        for cell in field.plots().cells() {
            let (picture, size) = match field.plots()[cell].tile {
                _ if cell == field.shrine => (Part::PLACE_SHRINE, side.max(SMALLEST_PICTURE)),
                _ if field.ways.iter().any(|way| way.gate == cell) => (Part::PLACE_GATE, side.max(SMALLEST_PICTURE)),
                tile if side >= SMALLEST_PICTURE
                    && let Some(picture) = picture_of(tile, palette) =>
                {
                    (picture, 0.85 * side)
                }
                Tile::Thicket | Tile::Crag | Tile::Prop(_) => {
                    let area = Rect::around(map.min + cell.centre() * side, Vec2::splat(side));
                    canvas.fill(area, palette.washes[1].mix(SUMI, 0.3));
                    continue;
                }
                _ => continue,
            };
            canvas.part(
                picture,
                at(map.min + (cell.centre() + vec2(0.0, 0.2)) * side).scaled(size / 100.0),
                Ink::AS_DRAWN,
            );
        }
        if let Some(landmark) = terrain.landmark {
            landmarks::draw(
                canvas,
                landmark.kind,
                at(map.min + landmarks::footing(landmark) * side).scaled(side / 100.0),
                0.0,
            );
        }
    }
}

/// The picture of whatever stands on a tile.
pub fn picture_of(tile: Tile, palette: &Palette) -> Option<Part> {
    match tile {
        Tile::Thicket => Some(palette.thickets[0]),
        Tile::Crag => Some(Part::WILD_CRAG_A),
        Tile::Prop(PropKind::Rock) => Some(Part::PROP_ROCK_A),
        Tile::Prop(PropKind::Tree) => Some(palette.tree),
        Tile::Prop(PropKind::Chest) => Some(Part::PROP_CHEST),
        Tile::Grass | Tile::Gravel | Tile::Water => None,
    }
}
