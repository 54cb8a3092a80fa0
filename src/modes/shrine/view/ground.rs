//! Paints any map so that no grid shows.

use glam::{Vec2, vec2};

use super::camera::Projection;
use super::seasons::Palette;
use super::terrain::Terrain;
use super::{backdrop, landmarks};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PLUM, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, phase, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::{Cell, Field, PropKind, Tile, TowerKind};
use crate::world::characters::Puppet;

/// Things stand a little in front of the middle of their cell, so that they seem to fill it.
pub const FOOTING: Vec2 = vec2(0.0, 0.16);

#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub field: &'a Field,
    pub terrain: &'a Terrain,
    pub palette: &'static Palette,
    pub projection: Projection,
    pub time: f64,
}

impl Ground<'_> {
    /// The cells that can be seen, from the back row to the front.
    pub fn in_view(&self, canvas: &Canvas) -> impl Iterator<Item = Cell> + Clone + use<> {
        let [min, max] = self.projection.reach(canvas.viewport.ui);
        self.field.plots().cells_in(min, max)
    }

    /// Everything that lies flat, and what surrounds the map.
    pub fn draw_floor(&self, canvas: &mut Canvas) {
        let (cells, palette) = (self.in_view(canvas), self.palette);
        let corners @ [a, b, c, d] = backdrop::corners(&self.projection, self.field.plots().size());
        let [far, near] = palette.grass;
        canvas.shaded([(a, far), (b, far), (c, near), (d, near)]);
        cells.clone().for_each(|cell| self.draw_wash(canvas, cell));
        self.terrain
            .draw(canvas, palette, self.projection.reach(canvas.viewport.ui), &|point| self.projection.place(point));
        cells.filter(|&cell| !self.is_under_the_landmark(cell)).for_each(|cell| self.draw_details(canvas, cell));
        backdrop::draw_surroundings(canvas, corners, palette);
        backdrop::draw_rim(canvas, corners);
    }

    /// Draws a trodden spot on each cell that would take a tower.
    pub fn draw_free_plots(&self, canvas: &mut Canvas) {
        for cell in self.in_view(canvas).filter(|&cell| self.field.check_ground(cell, TowerKind::Archer).is_ok()) {
            let spot = self.projection.flat(cell.centre()).stretched(0.3, 0.2);
            canvas.part(Part::GROUND_DISC, spot, self.palette.chalk.fade(0.3));
        }
    }

    /// Whatever stands on a cell, other than a tower. `wobble` is in degrees.
    pub fn draw_upright(&self, canvas: &mut Canvas, cell: Cell, wobble: f32) {
        if let Some(landmark) = self.terrain.landmark.filter(|landmark| landmark.cell == cell) {
            landmarks::draw(canvas, landmark.kind, self.projection.upright(landmarks::footing(landmark)), self.time);
        }
        let (foot, either) =
            (self.projection.upright(cell.centre() + FOOTING), |a, b| if chance(cell, 1) < 0.5 { a } else { b });
        let sway = wave(phase(self.time, 0.25) + 0.13 * f32::from(cell.0));
        let wild = |canvas: &mut Canvas, part, lean: f32| {
            let place = self.projection.upright(cell.centre() + 0.14 * (jitter(cell, 2) - 0.5));
            let mirror = if chance(cell, 4) < 0.5 { -1.0 } else { 1.0 };
            canvas.part(
                part,
                place.turned(lean).stretched(mirror, 0.94 + 0.14 * chance(cell, 5)),
                self.palette.wild_ink(),
            );
        };
        let (part, lean) = match self.field.plots()[cell].tile {
            _ if self.is_under_the_landmark(cell) => return,
            _ if cell == self.field.shrine => (Part::PLACE_SHRINE, 0.0),
            _ if self.field.ways.iter().any(|way| way.gate == cell) => (Part::PLACE_GATE, 0.0),
            Tile::Thicket => return wild(canvas, either(self.palette.thickets[0], self.palette.thickets[1]), sway),
            Tile::Crag => return wild(canvas, either(Part::WILD_CRAG_A, Part::WILD_CRAG_B), 0.0),
            Tile::Prop(PropKind::Rock) => (either(Part::PROP_ROCK_A, Part::PROP_ROCK_B), 0.0),
            Tile::Prop(PropKind::Tree) => (self.palette.tree, 1.2 * sway),
            Tile::Prop(PropKind::Chest) => (Part::PROP_CHEST, 0.0),
            Tile::Grass | Tile::Gravel | Tile::Water => return,
        };
        canvas.part(Part::FX_SHADOW, foot.moved(-4.0, 12.0).stretched(0.9, 1.6), SUMI.fade(0.18));
        let size = if matches!(part, Part::PLACE_SHRINE | Part::PLACE_GATE) { 0.88 } else { 0.94 };
        Puppet::of(part).draw(canvas, foot.turned(lean + wobble).scaled(size));
        if part == Part::PLACE_SHRINE {
            let glow = GOLD.fade(if self.palette.is_dark { 0.4 } else { 0.16 } + 0.05 * sway);
            canvas.part(Part::FX_GLOW, foot.moved(0.0, -28.0).scaled(1.3), Ink::from(glow).glowing());
        } else if part == Part::PLACE_GATE {
            canvas.part(
                Part::FX_GLOW,
                foot.moved(0.0, -14.0).scaled(0.8),
                Ink::from(PLUM.fade(0.6 + 0.3 * sway)).glowing(),
            );
            for side in [-1.0, 1.0] {
                let bob = 5.0 * wave(phase(self.time, 0.6) + side / 4.0);
                canvas.part(Part::PLACE_WISP, foot.moved(44.0 * side, bob - 46.0).scaled(0.8), Ink::AS_DRAWN.fade(0.9));
            }
        }
    }

    fn is_under_the_landmark(&self, cell: Cell) -> bool {
        self.terrain.landmark.is_some_and(|it| [it.cell, it.cell.neighbours()[0]].contains(&cell))
    }

    fn draw_wash(&self, canvas: &mut Canvas, cell: Cell) {
        let (columns, rows) = self.field.plots().size();
        if chance(cell, 6) < 0.24 {
            let point =
                (cell.centre() + jitter(cell, 7) - 0.5).min(vec2(columns.into(), rows.into()) - vec2(1.2, 0.55));
            let part = if chance(cell, 9) < 0.5 { Part::GROUND_WASH_A } else { Part::GROUND_WASH_B };
            let colour = self.palette.washes[usize::from(chance(cell, 10) < 0.45)];
            canvas.part(part, self.projection.flat(point.max(vec2(1.2, 0.55))), colour.fade(0.5));
        }
    }

    /// Grass and stones break up the sides of a road.
    fn draw_verges(&self, canvas: &mut Canvas, cell: Cell) {
        let is_grass =
            |side: Cell| self.field.plots().get(side).is_some_and(|it| !it.is_road && it.tile != Tile::Water);
        for (purpose, side) in (20..).step_by(2).zip(cell.neighbours()).filter(|&(_, side)| is_grass(side)) {
            let (outwards, Vec2 { x: luck, y: along }) = (side.centre() - cell.centre(), jitter(cell, purpose));
            let place =
                self.projection.upright(cell.centre() + 0.38 * outwards + 0.6 * (along - 0.5) * outwards.perp());
            match luck {
                ..0.3 => canvas.part(Part::GROUND_TUFT_A, place.moved(0.0, 6.0).scaled(1.25), self.palette.washes[1]),
                ..0.55 => canvas.part(Part::GROUND_TUFT_B, place.moved(0.0, 6.0).scaled(1.25), self.palette.washes[1]),
                ..0.75 => canvas.part(Part::GROUND_PEBBLES, place.scaled(0.75), self.palette.road[0].mix(SUMI, 0.15)),
                _ => {}
            }
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, cell: Cell) {
        let (plot, palette, luck) = (self.field.plots()[cell], self.palette, chance(cell, 11));
        let somewhere = |spread: f32| cell.centre() + spread * (jitter(cell, 12) - 0.5);
        let (near, anywhere) = (self.projection.flat(somewhere(0.22)), self.projection.upright(somewhere(0.5)));
        if plot.is_road && plot.tile == Tile::Grass {
            self.draw_verges(canvas, cell);
        }
        match plot.tile {
            Tile::Water if plot.is_road => {
                let is_road = |cell| self.field.plots().get(cell).is_some_and(|plot| plot.is_road);
                let [right, below, above, left] = cell.neighbours().map(|cell| u8::from(is_road(cell)));
                let part =
                    if right + left >= above + below { Part::GROUND_BRIDGE_ACROSS } else { Part::GROUND_BRIDGE_DOWN };
                canvas.part(part, self.projection.flat(cell.centre()), palette.wild_ink());
            }
            _ if plot.is_road && luck < 0.3 => {
                canvas.part(Part::GROUND_FLAGSTONES, near.scaled(0.8), palette.road[0].fade(0.35))
            }
            _ if plot.is_road && luck < 0.65 => {
                canvas.part(Part::GROUND_PEBBLES, near.scaled(0.8), palette.road[0].fade(0.5))
            }
            _ if plot.is_road => {}
            Tile::Water if luck < 0.2 => canvas.part(palette.afloat, near, palette.wild_ink()),
            Tile::Water if luck < 0.36 => canvas.part(palette.reeds, near.moved(0.0, 16.0), palette.wild_ink()),
            Tile::Water if palette.is_frozen => {
                let part = if luck < 0.7 { Part::GROUND_CRACKS } else { Part::GROUND_GLINT };
                canvas.part(part, near.turned(40.0 * chance(cell, 14) - 20.0), WASHI.fade(0.8));
            }
            Tile::Water => {
                let swell = wave(phase(self.time, 0.22) + 3.0 * luck);
                canvas.part(Part::GROUND_RIPPLE, near.moved(7.0 * swell, 0.0), WASHI.fade(0.32 + 0.14 * swell));
            }
            Tile::Gravel => canvas.part(
                Part::GROUND_RAKE,
                self.projection.flat(cell.centre()).stretched(0.8, 0.8),
                palette.gravel[0].fade(0.6),
            ),
            Tile::Thicket if luck < 0.5 && !palette.is_frozen => {
                canvas.part(Part::WILD_BUSH, near.moved(0.0, 40.0), palette.wild_ink())
            }
            _ if luck < 0.25 => canvas.part(Part::GROUND_TUFT_A, anywhere, palette.washes[1]),
            _ if luck < 0.5 => canvas.part(Part::GROUND_TUFT_B, anywhere, palette.washes[1]),
            _ if luck < 0.72 => canvas.part(palette.scattered.0, anywhere, palette.scattered.1.fade(0.85)),
            _ => {}
        }
    }
}

/// A number from 0 to 1 that is always the same for one cell and purpose.
fn chance(Cell(column, row): Cell, purpose: u32) -> f32 {
    scatter(column as u32 * 97 + row as u32, purpose)
}

/// A small offset, which uses up both `purpose` and the number after it.
fn jitter(cell: Cell, purpose: u32) -> Vec2 {
    vec2(chance(cell, purpose), chance(cell, purpose + 1))
}
