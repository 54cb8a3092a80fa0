//! Touches, keys and game pads, and the gestures and thumb controls that are made of them.

mod events;
pub mod gamepad;
pub mod gestures;
pub mod held_keys;
pub mod names;
pub mod navigation;
pub mod pad;
pub mod pointers;
pub mod repeat;

pub use events::{
    Arrow, Arrows, Finger, GamepadButton, GamepadEvent, Haptic, Input, Key, Phase, Source, Tap, ThumbKey, Touch,
};
