//! What hints call the keys and a pad's buttons. Someone with a mouse has a keyboard too.

use super::{Arrow, PadKey};
use crate::engine::controls::Controls;

pub fn name_of(key: PadKey, controls: Controls) -> Option<&'static str> {
    let (on_a_keyboard, on_a_pad) = match key {
        PadKey::Arrow(Arrow::Left) => ("A", None),
        PadKey::Arrow(Arrow::Right) => ("D", None),
        PadKey::Arrow(Arrow::Up) => ("W", None),
        PadKey::Arrow(Arrow::Down) => ("S", None),
        PadKey::First => ("J", Some("A")),
        PadKey::Second => ("K", Some("B")),
        PadKey::Third => ("L", Some("RB")),
        PadKey::Space => ("Space", Some("A")),
        PadKey::Slot(0) => ("U", Some("X")),
        PadKey::Slot(1) => ("I", Some("Y")),
        PadKey::Slot(_) => return None,
    };
    match controls {
        Controls::Touch => None,
        Controls::Mouse | Controls::Keyboard => Some(on_a_keyboard),
        Controls::Gamepad => on_a_pad,
    }
}

pub fn name_of_back(controls: Controls) -> &'static str {
    if controls == Controls::Gamepad { "B" } else { "Esc" }
}
