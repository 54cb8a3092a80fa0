//! Touches and keys, and the gestures and thumb controls that are made of them.

mod events;
pub mod gestures;
pub mod held_keys;
pub mod navigation;
pub mod pad;
pub mod pointers;
pub mod repeat;

pub use events::{Arrow, Arrows, Finger, Haptic, Input, Key, PadKey, Phase, Source, Tap, Touch};
