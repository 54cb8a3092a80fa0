use glam::{Affine2, Vec2};

use crate::engine::graphics::viewport::Viewport;
use crate::world::sim::Shot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Finger(u64),
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the touch away.
    Cancel,
}

/// Which finger did what.
#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub source: Source,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Taps in a game, and takes the obvious choice in a menu.
    Confirm,
    Back,
    /// A mouse cannot pinch, so it has its wheel.
    ZoomIn,
    ZoomOut,
}

/// A key that stands for a thumb, and so is held and let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Arrow(Arrow),
    /// A mode's three main buttons.
    First,
    Second,
    Third,
    /// It is also sent as `Key::Confirm`.
    Space,
    /// Whatever it numbers, from 0.
    Slot(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// Those that are held.
#[derive(Clone, Copy, Default)]
pub struct Arrows([bool; 4]);

impl Arrows {
    /// Gives the push that they now add up to.
    pub fn follow(&mut self, arrow: Arrow, is_down: bool) -> Vec2 {
        self.0[arrow as usize] = is_down;
        let [left, right, up, down] = self.0.map(f32::from);
        Vec2::new(right - left, down - up).normalize_or_zero()
    }

    pub fn holds(&self, arrow: Arrow) -> bool {
        self.0[arrow as usize]
    }
}

/// A finger that lands on a game, or a key that stands for one.
#[derive(Clone, Copy)]
pub struct Tap<'a> {
    /// On the game's clock.
    pub time: f64,
    /// A key has no place.
    pub pixels: Option<Vec2>,
    pub viewport: &'a Viewport,
}

impl Tap<'_> {
    /// The tap as a shot into a world that is drawn through this unshaken camera.
    pub fn shot(self, world_to_scene: Affine2) -> Option<Shot> {
        let to_world = (self.viewport.scene_to_pixels() * world_to_scene).inverse();
        let metres_per_dp = to_world.matrix2.x_axis.length() * self.viewport.display.density;
        Some(Shot::new(to_world.transform_point2(self.pixels?), metres_per_dp))
    }
}
