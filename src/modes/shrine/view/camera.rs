//! How a map fits the screen, and how it pans and zooms when it does not.

use glam::{Affine2, Mat2, Vec2, vec2};

use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::input::Key;
use crate::engine::input::gestures::Gesture;
use crate::modes::shrine::rules::Cell;

/// The side of a cell in the art.
pub const CELL: f32 = 100.0;
/// These are heights of a cell, in interface units. A map is shown whole unless that would make its cells smaller than
/// the first, in which case it opens at the second.
const SMALLEST_WHOLE: f32 = 38.0;
const FINGERTIP: f32 = 48.0;
const FARTHEST: f32 = 22.0;
const CLOSEST: f32 = 64.0;
/// Spare width goes to making cells up to this much wider than high, and the near edge this much wider than the far.
const WIDEST_CELL: f32 = 1.3;
const MOST_TILT: f32 = 0.11;
const WHEEL_STEP: f32 = 1.15;

/// How the player has panned and zoomed the map.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The point of the map in the middle of the window, as far as the map's edges allow.
    focus: Vec2,
    cell_height: Option<f32>,
}

/// Maps points of the map to the screen. Rows are evenly spaced, and widen towards the player.
#[derive(Clone, Copy)]
pub struct Projection {
    window: Rect,
    focus: Vec2,
    cell: Vec2,
    /// How much wider things are for each unit down the screen.
    widening: f32,
}

impl Camera {
    pub fn on(cell: Cell) -> Self {
        Self { focus: cell.centre(), cell_height: None }
    }

    pub fn projection(&self, window: Rect, (columns, rows): (i16, i16)) -> Projection {
        let map = vec2(columns.into(), rows.into());
        let whole = (window.size() / map).min_element().min(1.5 * CLOSEST);
        let height = match self.cell_height {
            Some(height) => height.clamp(whole.max(FARTHEST), whole.max(CLOSEST)),
            None if whole >= SMALLEST_WHOLE => whole,
            None => FINGERTIP,
        };
        let room = (window.size().x / (map.x * whole)).min(WIDEST_CELL);
        let tilt = (2.0 * (room - 1.0) / (room + 1.0)).min(MOST_TILT);
        let cell = vec2(height * room / (1.0 + tilt / 2.0), height);
        let margin = (window.size() / (cell * vec2(1.0 + tilt / 2.0, 1.0))).min(map) / 2.0;
        Projection { window, focus: self.focus.clamp(margin, map - margin), cell, widening: tilt / window.size().y }
    }

    /// Keeps the ground that was under the fingers under them.
    pub fn follow(&mut self, gesture: Gesture, projection: Projection, size: (i16, i16)) {
        let (from, to) = match gesture {
            Gesture::Tap(_) => return,
            Gesture::Drag { from, to } => (from, to),
            Gesture::Pinch { from, to, spread } => {
                self.cell_height = Some(projection.cell.y * spread);
                (from, to)
            }
        };
        let zoomed = self.projection(projection.window, size);
        self.focus = zoomed.focus + projection.point(from) - zoomed.point(to);
    }

    /// Pans a large map as far as it takes to bring a cell well into view.
    pub fn reveal(&mut self, cell: Cell, projection: Projection, size: (i16, i16)) {
        let room = projection.window.grown(-projection.window.size().min_element() / 4.0);
        let offset = (cell.centre() - projection.focus) * projection.cell;
        self.focus =
            projection.focus + (offset - offset.clamp(-room.size() / 2.0, room.size() / 2.0)) / projection.cell;
        self.focus = self.projection(projection.window, size).focus;
    }

    /// Zooms if `key` is a zoom key, and says whether it was.
    pub fn key(&mut self, key: Key) -> bool {
        let step = match key {
            Key::ZoomIn => WHEEL_STEP,
            Key::ZoomOut => WHEEL_STEP.recip(),
            Key::Confirm | Key::Back | Key::Cancel | Key::Start => return false,
        };
        self.cell_height = Some((self.cell_height.unwrap_or(FINGERTIP) * step).clamp(FARTHEST, CLOSEST));
        true
    }
}

impl Projection {
    pub fn place(&self, point: Vec2) -> Vec2 {
        let offset = (point - self.focus) * self.cell;
        self.window.centre() + vec2(offset.x * self.width_at(offset.y), offset.y)
    }

    /// The point of the map at a place on the screen.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let offset = place - self.window.centre();
        self.focus + vec2(offset.x / self.width_at(offset.y), offset.y) / self.cell
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        let place = self.place(cell.centre());
        Rect::around(place, self.cell * vec2(self.width_at(place.y - self.window.centre().y), 1.0))
    }

    /// The same framing, farther to the left.
    pub fn slid_left(self, distance: f32) -> Self {
        let shift = vec2(distance, 0.0);
        Self { window: Rect { min: self.window.min - shift, max: self.window.max - shift }, ..self }
    }

    /// The placement of art that lies on the ground.
    pub fn flat(&self, point: Vec2) -> Affine2 {
        let offset = (point - self.focus) * self.cell;
        let across = vec2(self.cell.x * self.width_at(offset.y), 0.0);
        let down = vec2(offset.x * self.widening, 1.0) * self.cell.y;
        Affine2::from_mat2_translation(Mat2::from_cols(across, down) / CELL, self.place(point))
    }

    /// The placement of art that stands on the ground.
    pub fn upright(&self, point: Vec2) -> Affine2 {
        let width = self.cell.x * self.width_at((point.y - self.focus.y) * self.cell.y);
        at(self.place(point)).scaled((width + self.cell.y) / (2.0 * CELL))
    }

    /// Opposite corners of the part of the map that can show in `screen`, with room for what is tall or wide.
    pub fn reach(&self, screen: Rect) -> [Vec2; 2] {
        let [top_left, top_right, bottom_right, _] = screen.corners().map(|corner| self.point(corner));
        [top_left - 1.0, vec2(top_right.x + 1.0, bottom_right.y + 2.0)]
    }

    fn width_at(&self, below_the_middle: f32) -> f32 {
        (1.0 + self.widening * below_the_middle).max(0.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Rect = Rect { min: vec2(0.0, 58.0), max: vec2(800.0, 350.0) };

    #[test]
    fn a_built_in_map_fits_whole_with_cells_as_large_as_a_fingertip() {
        for width in [640.0, 800.0, 915.0] {
            let window = Rect { max: vec2(width, 350.0), ..WINDOW };
            let projection = Camera::on(Cell(0, 0)).projection(window, (13, 6));
            let corners =
                Rect { min: Vec2::ZERO, max: vec2(13.0, 6.0) }.corners().map(|corner| projection.place(corner));
            assert!(corners.iter().all(|&corner| window.grown(0.01).contains(corner)));
            assert!((corners[1].x - corners[0].x) / 13.0 >= 48.0 && (corners[2].y - corners[1].y) / 6.0 >= 48.0);
        }
    }

    #[test]
    fn the_ground_stays_under_fingers_that_drag_and_pinch() {
        let (mut camera, size) = (Camera::on(Cell(30, 30)), (64, 64));
        let (from, to) = (vec2(300.0, 120.0), vec2(420.0, 260.0));
        for gesture in [Gesture::Drag { from, to }, Gesture::Pinch { from, to, spread: 0.7 }] {
            let before = camera.projection(WINDOW, size);
            camera.follow(gesture, before, size);
            assert!(camera.projection(WINDOW, size).place(before.point(from)).distance(to) < 0.01);
        }
    }
}
