//! What the player is playing with.

/// Whatever was used last. Hints are worded and drawn for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    #[default]
    Touch,
    Mouse,
    Keyboard,
    Gamepad,
}

impl Controls {
    /// Whether the player points at things on the screen.
    pub fn points(self) -> bool {
        matches!(self, Self::Touch | Self::Mouse)
    }
}
