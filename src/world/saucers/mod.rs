//! Saucers, in whichever sky they fly: how they look and sound, what is thrown at them, and how they break.

mod look;
mod missiles;
mod wrecks;

use glam::{Affine2, Vec2};

use super::sim::{Saucer, Shot};
use crate::engine::audio::{Effect, Sound};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::viewport::SCENE;
use crate::engine::input::Tap;

pub use look::{ART_WIDTH, HasLook, Look, draw_hull, draw_trail};
pub use missiles::Missiles;
pub use wrecks::{Floor, Wrecks};

/// Maps the metres that saucers fly in to scene units.
#[derive(Clone, Copy)]
pub struct Airspace {
    pub origin: Vec2,
    /// Scene units to the metre.
    pub metre: f32,
}

impl Airspace {
    pub fn to_scene(self) -> Affine2 {
        at(self.origin).stretched(self.metre, -self.metre)
    }

    pub fn place(self, point: Vec2) -> Vec2 {
        self.to_scene().transform_point2(point)
    }

    pub fn find<K>(self, saucer: &Saucer<K>, time: f64) -> Vec2 {
        self.place(saucer.flight.position(time))
    }

    /// A saucer's width in scene units.
    pub fn width<K>(self, saucer: &Saucer<K>) -> f32 {
        saucer.width.0 as f32 * self.metre
    }
}

/// A sound that comes from this place on the stage.
pub fn sound_at(sound: Sound, place: Vec2) -> Effect {
    Effect::new(sound).pan((1.4 * (place.x / SCENE.x - 0.5)).clamp(-0.7, 0.7))
}

/// A tap as a shot into a world that is drawn through this unshaken camera.
pub fn shot_of(tap: Tap, world_to_scene: Affine2) -> Option<Shot> {
    let to_world = (tap.viewport.scene_to_pixels() * world_to_scene).inverse();
    let metres_per_dp = to_world.matrix2.x_axis.length() * tap.viewport.display.density;
    Some(Shot::new(to_world.transform_point2(tap.pixels?), metres_per_dp))
}
