use crate::engine::sim::{Metres, Speed};

/// A point measured from the level's bottom left corner. Y is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: Metres,
    pub y: Metres,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Place {
    pub fn raised(self, by: Metres) -> Self {
        Self { y: self.y + by, ..self }
    }
}

impl Side {
    pub fn towards(offset: Metres) -> Self {
        if offset.0 < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    pub fn opposes(self, speed: Speed) -> bool {
        self.sign() * speed.0 < 0.0
    }
}
