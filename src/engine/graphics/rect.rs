use glam::{Affine2, Vec2, vec2};

/// Y runs down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn from_corner(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::from_corner(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn is_upright(self) -> bool {
        self.size().y > self.size().x
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// The same area in the units of a placement that neither turns nor mirrors.
    pub fn seen_through(self, placement: Affine2) -> Self {
        let [min, max] = [self.min, self.max].map(|corner| placement.inverse().transform_point2(corner));
        Self { min, max }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }
}
