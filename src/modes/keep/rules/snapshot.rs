use glam::Vec2;
use serde::{Serialize, Serializer};

use super::kinds::FighterKind;

/// A fighter as it was when an event happened. An event line prints only its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FighterSnapshot {
    pub kind: FighterKind,
    pub serial: u32,
    pub position: Vec2,
}

impl Serialize for FighterSnapshot {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.kind.serialize(out)
    }
}
