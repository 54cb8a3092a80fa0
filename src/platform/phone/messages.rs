//! All that passes between a phone and the game.

use std::time::Instant;

use glam::Vec2;

use crate::engine::input::Phase;
use crate::shell::view::Haptic;

/// From the phone.
pub enum Signal {
    /// `position` is in pixels, and `at` is when the finger moved, not when the system said so.
    Touch {
        finger: u64,
        phase: Phase,
        position: Vec2,
        at: Instant,
    },
    Back,
    /// Pixels to the dp, and the unsafe left, top, right and bottom edges in pixels.
    Screen {
        density: f32,
        insets: [f32; 4],
    },
    /// A tag such as `en-GB`.
    Locale(String),
    Foreground(bool),
    /// Something has come over the game, such as the notification shade.
    Covered,
    Airtime(Airtime),
}

/// How much of its sound the game may play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Airtime {
    All,
    /// Another app's music is playing.
    EffectsOnly,
    /// A call is ringing, or the like.
    None,
}

/// To the phone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Buzz(Haptic),
    KeepScreenOn(bool),
    /// Whether the game has music to play. While it has none, other apps' sound should be left alone.
    Music(bool),
    Leave,
}
