//! Converts the ground's metres to scene units.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::motion::{Placement, at};
use crate::modes::keep::rules::Fighter;

/// Scene units to the metre, across the screen and towards the camera. Heights use the first.
pub const METRE: Vec2 = vec2(76.0, 53.0);
const CORNER: Vec2 = vec2(78.0, 238.0);
pub const PUPPET_SCALE: f32 = 0.5;

/// The moment that a frame shows, which lies between two ticks.
#[derive(Clone, Copy)]
pub struct FrameTime {
    pub time: f64,
    /// How far the frame is behind the last tick, from 0 to 1.
    pub lag: f32,
}

impl FrameTime {
    pub fn feet_of(self, fighter: &Fighter) -> Vec2 {
        in_scene(fighter.position.lerp(fighter.was_at, self.lag))
    }
}

pub fn in_scene(place: Vec2) -> Vec2 {
    CORNER + place * METRE
}

pub fn on_ground(point: Vec2) -> Vec2 {
    (point - CORNER) / METRE
}

/// Lays art that is drawn from above, with a radius of `art_radius`, on the ground with a radius of `radius` metres.
pub fn lying(centre: Vec2, radius: f32, art_radius: f32) -> Affine2 {
    at(centre).stretched(METRE.x, METRE.y).scaled(radius / art_radius)
}

/// The angle on the screen, in degrees, of a direction along the ground.
pub fn bearing(towards: Vec2) -> f32 {
    (towards * METRE).to_angle().to_degrees()
}
