//! Loose tiles, drums, ropes, kites, lamps, fires and ghostly planks.

use std::ops::Range;

use glam::{Affine2, Vec2, vec2};

use super::blocks::{CELL, corner, pick, point};
use super::landmarks::glow;
use super::runner::Snapshot;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, GOLD, PERSIMMON, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, overshoot, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, Cell, Collapse, REACH, Swing, Tile};

/// A rope reaches this many columns to each side of its hook, and this many rows below it.
const ROPE_REACH: i32 = 9;
/// The length of `prop-rope`.
const STRAND: f32 = 32.0;
/// From the courier's hands to the middle of his kite.
const KITE_STRING: Vec2 = vec2(-26.0, -92.0);
const KITE_SCALE: f32 = 0.8;
const TILE_FALL_SECONDS: f32 = 0.7;
const DRUM_SECONDS: f32 = 0.4;

/// What the props have just done, which the rules do not remember.
#[derive(Default)]
pub struct Props {
    /// The latest swing, and when it was last held. A rope swings on after he has left it.
    swing: Option<(Swing, f64)>,
    /// Where his hands were when he last had a kite, and when that was.
    kite: Option<(Vec2, f64)>,
    /// Where a drum was last struck, and when.
    beat: Option<(Vec2, f64)>,
}

impl Props {
    pub fn react(&mut self, event: &AlleyEvent, game: &BoneAlley, time: f64) {
        match event {
            AlleyEvent::Drum { .. } => self.beat = Some((point(game.course().courier.place()), time)),
            AlleyEvent::Retry { .. } => *self = Self::default(),
            _ => {}
        }
    }

    pub fn advance(&mut self, courier: &Snapshot, game: &BoneAlley, time: f64) {
        let course = game.course();
        if course.death.is_none() {
            self.swing = course.courier.swing().map(|swing| (swing, time)).or(self.swing);
            let hands = courier.point + vec2(14.0 * courier.facing, -REACH.0 as f32 * CELL);
            self.kite = course.courier.is_flying().then_some((hands, time)).or(self.kite);
        }
    }

    /// Draws the props that darkness hides. `cells` is the columns and the rows in view.
    pub fn draw(&self, canvas: &mut Canvas, game: &BoneAlley, cells: &[Range<i32>; 2], time: f64) {
        each_prop(game, cells, ROPE_REACH, |tile, cell| match tile {
            Tile::Hook => self.draw_rope(canvas, game, cell, time),
            _ if !(cells[0].start - 2..cells[0].end + 1).contains(&cell.0) => {}
            Tile::Loose => draw_loose_tile(canvas, cell, game.course().floors.collapse_of(cell), time),
            Tile::Drum if game.town().tile(cell.0 + 1, cell.1) == Tile::Drum => self.draw_drum(canvas, cell, time),
            Tile::Kite => {
                let (middle, sway) = (middle(cell), wave(phase(time, 0.5)));
                glow(canvas, middle, 1.6, GOLD.fade(0.4));
                let placement = at(middle).moved(0.0, 4.0 * sway - 14.0).turned(7.0 * sway).scaled(0.6);
                canvas.part(Part::PROP_KITE, placement, Ink::AS_DRAWN);
            }
            _ => {}
        });
        if let Some((hands, since)) = self.kite {
            draw_kite(canvas, hands, age(time, since), time);
        }
    }

    fn draw_drum(&self, canvas: &mut Canvas, (column, row): Cell, time: f64) {
        let foot = corner(column + 1, row);
        let struck = self.beat.filter(|(place, _)| place.distance(foot) < 2.0 * CELL);
        let through = struck.map_or(1.0, |(_, since)| progress(age(time, since), 0.0, DRUM_SECONDS));
        let squash = 0.3 * (1.0 - through).powi(2) * wave(0.25 + 2.0 * through);
        canvas.part(Part::PROP_DRUM, at(foot).stretched(1.0 + 0.4 * squash, 1.0 - squash), Ink::AS_DRAWN);
    }

    fn draw_rope(&self, canvas: &mut Canvas, game: &BoneAlley, hook: Cell, time: f64) {
        let (pivot, length) = (point(Swing::pivot(hook)), Swing::length(hook, game.town()).0 as f32 * CELL);
        let swung = self.swing.filter(|(swing, _)| swing.hook == hook).zip(game.tuning().props);
        let degrees = swung.map_or(1.2 * wave(phase(time, 0.3)), |((swing, held_at), props)| {
            swing.angle(time, &props.rope).to_degrees() as f32 * (-1.1 * age(time, held_at)).exp()
        });
        // The beam hangs from two cords that run up out of sight.
        for side in [-1.0, 1.0] {
            let end = pivot + vec2(44.0 * side, -20.0);
            canvas.line(end, end + vec2(90.0 * side, -12.0 * CELL), 3.0, CEDAR.mix(SUMI, 0.6));
        }
        let rope = at(pivot).turned(-degrees);
        for strand in 0..(length / STRAND) as u16 {
            canvas.part(Part::PROP_ROPE, rope.moved(0.0, STRAND * f32::from(strand)), Ink::AS_DRAWN);
        }
        canvas.part(Part::PROP_TASSEL, rope.moved(0.0, length), Ink::AS_DRAWN);
        canvas.part(Part::PROP_HOOK, at(pivot), Ink::AS_DRAWN);
    }
}

/// Draws the props that shine in the dark.
pub fn draw_lights(canvas: &mut Canvas, game: &BoneAlley, cells: &[Range<i32>; 2], time: f64) {
    let light = game.course().light_left().0 as f32;
    each_prop(game, cells, 1, |tile, cell| {
        let sway = wave(phase(time, 0.9) + scatter(cell.0 as u32, cell.1 as u32));
        match tile {
            Tile::Lamp => {
                glow(canvas, middle(cell), 1.7, PERSIMMON.fade(0.75));
                canvas.part(Part::PROP_LAMP, at(middle(cell)).moved(0.0, 3.0 * sway).turned(4.0 * sway), Ink::AS_DRAWN);
            }
            Tile::Fire => {
                let placement = at(middle(cell)).moved(0.0, 2.0 * sway).turned(5.0 * sway);
                canvas.part(Part::PROP_FIRE, placement.stretched(1.0 - 0.05 * sway, 1.0 + 0.07 * sway), Ink::AS_DRAWN);
            }
            Tile::Ghostly => {
                // A plank that will not bear is faint and sags, so that the difference is not only one of colour.
                let strength = if light > 0.0 { 0.55 + 0.45 * progress(light, 0.0, 1.0) } else { 0.0 };
                let sag = if light > 0.0 { 0.0 } else { 8.0 + 4.0 * sway };
                let placement = top(cell).moved(0.0, sag).stretched(0.55 + 0.45 * strength, 1.0);
                canvas.part(
                    Part::PROP_GHOSTLY,
                    placement,
                    TEAL.mix(WASHI, 0.5 * strength).fade(0.22 + 0.78 * strength),
                );
            }
            _ => {}
        }
    });
}

/// Visits each prop that is within `margin` cells of the view.
fn each_prop(game: &BoneAlley, [columns, rows]: &[Range<i32>; 2], margin: i32, mut visit: impl FnMut(Tile, Cell)) {
    let town = game.town();
    if town.has_props {
        for column in (columns.start - margin).max(0)..(columns.end + margin).min(town.length().0 as i32) {
            let tiles = (rows.start - 1..rows.end + margin).map(|row| (town.tile(column, row), (column, row)));
            tiles.filter(|(tile, _)| tile.is_a_prop()).for_each(|(tile, cell)| visit(tile, cell));
        }
    }
}

fn draw_loose_tile(canvas: &mut Canvas, cell: Cell, collapse: Option<Collapse>, time: f64) {
    let (place, side) = (top(cell), pick(&[1.0, -1.0], cell.0, 60));
    // Each is negative until its moment has come.
    let ages = collapse.map(|it| [it.shakes, it.falls, it.mends].map(|tick| (time - tick.seconds()) as f32));
    let (placement, opacity) = match ages {
        Some([.., mended]) if mended >= 0.0 => (place.scaled(overshoot(progress(mended, 0.0, 0.2))), 1.0),
        Some([_, fallen, _]) if fallen >= 0.0 => {
            let placement = place.moved(0.0, 1300.0 * fallen * fallen + 90.0 * fallen).turned(170.0 * side * fallen);
            (placement, progress(fallen, TILE_FALL_SECONDS, 0.5 * TILE_FALL_SECONDS))
        }
        Some([shaken, ..]) if shaken >= 0.0 => (place.moved(0.0, 2.0).turned(7.0 * side * wave(11.0 * shaken)), 1.0),
        _ => (place, 1.0),
    };
    canvas.part(Part::PROP_LOOSE, placement.stretched(side, 1.0), Ink::AS_DRAWN.fade(opacity));
}

/// A kite that he let go of `since` seconds ago blows away.
fn draw_kite(canvas: &mut Canvas, hands: Vec2, since: f32, time: f64) {
    let (opacity, sway) = (progress(since, 1.0, 0.5), wave(phase(time, 1.1)));
    let hands = hands + vec2(260.0, -420.0) * since;
    let kite = at(hands + KITE_STRING).turned(5.0 * sway - 14.0 + 90.0 * since).scaled(KITE_SCALE);
    for side in [-44.0, 44.0] {
        canvas.line(hands, kite.transform_point2(vec2(side, 44.0)), 2.0, SUMI.fade(opacity));
    }
    canvas.part(Part::PROP_KITE, kite, Ink::AS_DRAWN.fade(opacity));
}

fn middle((column, row): Cell) -> Vec2 {
    corner(column, row) + vec2(0.5, -0.5) * CELL
}

fn top(cell: Cell) -> Affine2 {
    at(middle(cell)).moved(0.0, -0.5 * CELL)
}
