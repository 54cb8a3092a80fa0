//! The picture is composed exactly as wide as the field, and the camera fits that to the screen.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::graphics::viewport::{SCENE, Viewport};
use crate::modes::sky::rules::HALF_FIELD;
use crate::world::saucers::Airspace;

pub const FIELD: Airspace = Airspace { origin: vec2(SCENE.x / 2.0, 590.0), metre: SCENE.x / 2.0 / HALF_FIELD };
/// A target's margin is more than twice this, so a tap on a shaken saucer still hits it.
const MOST_SHAKE_DP: f32 = 6.0;

/// The placement that fits the field to the screen.
pub fn steady(viewport: &Viewport) -> Affine2 {
    let (screen, origin) = (viewport.scene, FIELD.origin);
    at(origin.with_x(screen.centre().x)).scaled(screen.size().x / SCENE.x).moved(-origin.x, -origin.y)
}

/// `jolt` is no longer than 1.
pub fn shaken(viewport: &Viewport, jolt: Vec2) -> Affine2 {
    at(jolt * viewport.dp_to_scene(MOST_SHAKE_DP).min(MOST_SHAKE)) * steady(viewport)
}

/// What the screen shows of the scene.
pub fn in_view(viewport: &Viewport) -> Rect {
    let to_scene = steady(viewport).inverse();
    Rect { min: to_scene.transform_point2(viewport.scene.min), max: to_scene.transform_point2(viewport.scene.max) }
}
