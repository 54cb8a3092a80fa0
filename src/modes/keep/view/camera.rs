//! From the ground's metres to the stage.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::viewport::{STAGE, Viewport};
use crate::modes::keep::rules::Fighter;

/// Stage units to the metre, across and towards the eye. Heights take the first.
pub const METRE: Vec2 = vec2(76.0, 53.0);
const CORNER: Vec2 = vec2(78.0, 238.0);
/// The scale of puppets.
pub const PUPPET: f32 = 0.5;

/// Between two ticks.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f64,
    /// How far it is behind the last tick, from 0 to 1.
    pub lag: f32,
}

impl Moment {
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

/// For art that is drawn as if from above, at `art_radius`, to lie on the ground at `radius` metres.
pub fn lying(centre: Vec2, radius: f32, art_radius: f32) -> Affine2 {
    at(centre).stretched(METRE.x, METRE.y).scaled(radius / art_radius)
}

/// The angle on the screen, in degrees, of a direction along the ground.
pub fn bearing(towards: Vec2) -> f32 {
    (towards * METRE).to_angle().to_degrees()
}

/// A very wide screen gets its extra width on both sides.
pub fn centred(viewport: &Viewport) -> Affine2 {
    at(vec2(viewport.scene.centre().x - STAGE.x / 2.0, 0.0))
}
