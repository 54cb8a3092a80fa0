use glam::Vec2;

use crate::modes::keep::rules::Command;

/// What a bot wants to do with the stick and with the buttons.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub push: Vec2,
    pub action: Option<Command>,
}
