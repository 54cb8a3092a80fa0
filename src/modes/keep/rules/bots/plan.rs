use glam::Vec2;

use crate::modes::keep::rules::Command;

/// What to do with each thumb.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub push: Vec2,
    pub action: Option<Command>,
}
