//! What hints call the keys and a pad's buttons. Someone with a mouse has a keyboard too.

use super::{Arrow, ThumbKey};
use crate::engine::controls::Controls;

pub fn name_of(key: ThumbKey, controls: Controls) -> Option<&'static str> {
    let (on_a_keyboard, on_a_pad) = match key {
        ThumbKey::Arrow(Arrow::Left) => ("A", None),
        ThumbKey::Arrow(Arrow::Right) => ("D", None),
        ThumbKey::Arrow(Arrow::Up) => ("W", None),
        ThumbKey::Arrow(Arrow::Down) => ("S", None),
        ThumbKey::First => ("J", Some("A")),
        ThumbKey::Second => ("K", Some("B")),
        ThumbKey::Third => ("L", Some("RB")),
        ThumbKey::Space => ("Space", Some("A")),
        ThumbKey::Slot(0) => ("U", Some("X")),
        ThumbKey::Slot(1) => ("I", Some("Y")),
        ThumbKey::Slot(_) => return None,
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
