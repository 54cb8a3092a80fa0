//! The camera that looks at the road. It travels with the samurai, so it takes positions relative to him.

use glam::{Vec2, Vec3, vec2};

/// Scene units to the metre, in the middle of the road.
pub const METRE: f32 = 94.0;
pub const ONI_SCALE: f32 = 0.55;
/// The y of the middle of the road.
pub const GROUND: f32 = 612.0;
/// The y of the road's far edge.
pub const VERGE: f32 = 542.0;
/// The eye's distance from the middle of the road, and its height above it, in metres.
const EYE_DISTANCE: f32 = 12.5;
const EYE_HEIGHT: f32 = 4.6;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub position: Vec2,
    pub scale: f32,
}

/// Projects a point that is `offset` metres forward, up and towards the camera from the middle of the road at `x`.
///
/// Each group of puppets has its own vanishing point. With one for the whole road, the far side of a pack would come
/// into view before the pack did.
pub fn project(x: f32, offset: Vec3) -> Spot {
    let scale = EYE_DISTANCE / (EYE_DISTANCE - offset.z).max(1.0);
    let horizon = GROUND - EYE_HEIGHT * METRE;
    Spot { position: vec2(x, horizon) + vec2(offset.x, EYE_HEIGHT - offset.y) * METRE * scale, scale }
}
