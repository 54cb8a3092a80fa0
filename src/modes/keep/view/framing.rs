//! Places the scene on the screen, so that no button lies over the floor that can be walked on.

use glam::{Affine2, vec2};

use super::button_layout::buttons;
use super::camera::in_scene;
use super::scenery::SIDES;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::viewport::{SCENE, Viewport};
use crate::modes::keep::rules::{FIELD, OniKeep};

/// The scene is centred. If the buttons then reach past the bank in their corner, it is raised into any spare sky, and
/// after that made smaller for as far as the scenery reaches.
pub fn framing(viewport: &Viewport, game: &OniKeep) -> Affine2 {
    let middle = SCENE.x / 2.0;
    let centred = at(vec2(viewport.scene.centre().x - middle, 0.0));
    let Some(corner) = game.battle().ground.corner else { return centred };
    let [near, far] = [corner.with_y(0.0), corner.with_x(0.0)].map(|offset| in_scene(FIELD - offset));
    let outwards = (far - near).perp().normalize();

    let to_scene = (viewport.scene_to_pixels() * centred).inverse() * viewport.ui_to_pixels();
    let overlaps = buttons(viewport).map(|(_, button)| {
        let centre = to_scene.transform_point2(button.centre);
        // The arena is symmetrical, so a left-handed player's buttons are measured as if they were on the right.
        let centre = centre.with_x(middle + (centre.x - middle).abs());
        button.radius * to_scene.matrix2.x_axis.x - (centre - near).dot(outwards)
    });
    let (overlap, top) = (overlaps.into_iter().fold(0.0, f32::max), viewport.scene.min.y);
    let lift = (overlap / outwards.y).min((-top).max(0.0));
    let anchor = vec2(middle, top + lift);
    let scale = 1.0 - (overlap - lift * outwards.y) / (near - anchor).dot(outwards);
    let smallest = viewport.scene.size().x / (SIDES[1] - SIDES[0]);
    centred.moved(middle, top).scaled(scale.max(smallest)).moved(-anchor.x, -anchor.y)
}
