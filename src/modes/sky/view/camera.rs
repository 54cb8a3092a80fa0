//! Fits a field to the screen. Both fields lie in the same scene, with the samurai's rock under their middle.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::graphics::viewport::{SCENE, Viewport};
use crate::modes::sky::rules::HALF_FIELD;
use crate::modes::sky::rules::invasion::Field;
use crate::world::saucers::Airspace;

pub const FIELD: Airspace = Airspace { origin: vec2(SCENE.x / 2.0, 590.0), metre: SCENE.x / 2.0 / HALF_FIELD };
/// What every screen shows of the upright field, between its HUD and its lower inset.
const UPRIGHT_VIEW: Rect = Rect { min: vec2(440.0, -490.0), max: vec2(1160.0, 790.0) };
/// The height of the HUD on an upright screen, where it has two rows, in interface units.
pub const UPRIGHT_HUD: f32 = 92.0;
/// A target's margin is more than twice this, so a tap on a shaken saucer still hits it.
const MOST_SHAKE_DP: f32 = 6.0;

/// A field, on the screen that it is shown on.
#[derive(Clone, Copy)]
pub struct Camera<'a>(pub Field, pub &'a Viewport);

impl Camera<'_> {
    /// The placement that fits the field to the screen. A wide field always fills the screen's width.
    pub fn steady(self) -> Affine2 {
        let (Self(field, viewport), origin) = (self, FIELD.origin);
        if field == Field::Wide {
            let screen = viewport.scene;
            return at(origin.with_x(screen.centre().x)).scaled(screen.size().x / SCENE.x).moved(-origin.x, -origin.y);
        }
        let hud = if viewport.is_upright() { UPRIGHT_HUD } else { UPRIGHT_HUD / 2.0 };
        let room = Rect { min: viewport.safe.min + vec2(0.0, hud), ..viewport.safe };
        let room = room.seen_through(viewport.ui_to_pixels().inverse() * viewport.scene_to_pixels());
        let (scale, foot) = ((room.size() / UPRIGHT_VIEW.size()).min_element(), UPRIGHT_VIEW.at(0.5, 1.0));
        at(room.at(0.5, 1.0)).scaled(scale).moved(-foot.x, -foot.y)
    }

    /// `jolt` is no longer than 1.
    pub fn shaken(self, jolt: Vec2) -> Affine2 {
        at(jolt * self.1.dp_to_scene(MOST_SHAKE_DP).min(MOST_SHAKE)) * self.steady()
    }

    /// What the screen shows of the scene.
    pub fn in_view(self) -> Rect {
        self.1.scene.seen_through(self.steady())
    }
}
