//! The two shapes of sky. X is from the middle of the screen, and Y is up from the sea, in metres.

use glam::{Vec2, Vec2Swizzles, vec2};
use serde::Deserialize;

use crate::engine::rules::kinds::kinds;

kinds!(
    #[derive(Default)]
    Field {
        #[default]
        Wide = "wide",
        Upright = "upright",
    }
);

/// A box that is centred on the screen.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Area {
    pub half_width: f32,
    pub heights: [f32; 2],
}

impl Field {
    /// Formations are composed along the field's length and across it. This gives such a pair as X and Y, or back.
    pub fn turned(self, pair: Vec2) -> Vec2 {
        if self == Self::Upright { pair.yx() } else { pair }
    }
}

impl Area {
    pub fn corners(self) -> [Vec2; 2] {
        [vec2(-self.half_width, self.heights[0]), vec2(self.half_width, self.heights[1])]
    }

    pub fn contains(self, point: Vec2) -> bool {
        let [low, high] = self.corners();
        point.cmpge(low).all() && point.cmple(high).all()
    }

    /// The seconds from now at which something that moves in a line enters the box and leaves it. Both are zero if it
    /// never does.
    pub fn crossing(self, point: Vec2, velocity: Vec2) -> [f32; 2] {
        let [low, high] = self.corners().map(|corner| (corner - point) / velocity);
        let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
        if enters < leaves { [enters, leaves] } else { [0.0; 2] }
    }
}
