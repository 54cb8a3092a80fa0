//! The messages that pass between a phone's system and the game.

use std::time::{Duration, Instant};

use glam::Vec2;

use crate::engine::input::Haptic;
use crate::engine::input::Phase;
use crate::shell::system::SystemReply;

/// A message from the phone to the game.
pub enum PhoneEvent {
    /// `position` is in pixels, and `at` is when the finger moved, not when the system reported it.
    Touch {
        finger: u64,
        phase: Phase,
        position: Vec2,
        at: Instant,
    },
    /// A key of a keyboard or of a remote control.
    #[cfg(target_os = "android")]
    Key {
        code: miniquad::KeyCode,
        is_down: bool,
        is_a_repeat: bool,
        at: Instant,
    },
    #[cfg(target_os = "android")]
    Gamepad {
        id: u32,
        event: crate::engine::input::GamepadEvent,
        at: Instant,
    },
    Back,
    /// The pixels per dp, and the widths in pixels of the left, top, right and bottom edges that controls must avoid.
    Screen {
        density: f32,
        insets: [f32; 4],
    },
    /// The time from one refresh of the display to the next.
    RefreshPeriod(Duration),
    /// The system's language, as a tag such as `en-GB`.
    Locale(String),
    Foreground(bool),
    /// Something is covering the game, such as the notification shade.
    Covered,
    AllowedSound(AllowedSound),
    /// Whether the sound goes to a wireless device.
    Wireless(bool),
    Reply(SystemReply),
}

/// Which of its sounds the game may play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AllowedSound {
    All,
    /// Another app's music is playing.
    EffectsOnly,
    /// Something such as a ringing call needs silence.
    None,
}

/// A message from the game to the phone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Buzz(Haptic),
    KeepScreenOn(bool),
    /// Whether the game has music to play. While it has none, other apps' sound should be left alone.
    Music(bool),
    /// Whether the screen should stay wide, however the phone is held.
    KeepWide(bool),
    Leave,
}
