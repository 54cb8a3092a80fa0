//! Where the buttons and the stick are.

use glam::{Vec2, vec2};

use crate::engine::graphics::viewport::Viewport;
use crate::engine::widgets::ThumbButton;
use crate::modes::keep::rules::Press;

pub fn buttons(viewport: &Viewport) -> [(Press, ThumbButton); 5] {
    [
        (Press::Attack, -56.0, -52.0, 37.0),
        (Press::Dodge, -132.0, -34.0, 29.0),
        (Press::Guard, -36.0, -128.0, 29.0),
        (Press::FirstSkill, -110.0, -102.0, 25.0),
        (Press::SecondSkill, -196.0, -30.0, 25.0),
    ]
    .map(|(press, x, y, radius)| {
        (press, ThumbButton { centre: viewport.handed(viewport.safe.max + vec2(x, y)), radius })
    })
}

/// Where the stick is shown while no thumb is on it.
pub fn stick_home(viewport: &Viewport) -> Vec2 {
    viewport.handed(viewport.safe.at(0.0, 1.0) + vec2(78.0, -68.0))
}
