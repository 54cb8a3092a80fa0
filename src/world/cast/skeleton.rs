use glam::{Affine2, Vec2};

use super::puppet::{Puppet, end_of};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::Placement;

/// The body of a figure with arms of one piece, and where its parts join.
#[derive(Clone, Copy)]
pub struct Skeleton {
    pub torso: Part,
    pub arm: Part,
    pub thigh: Part,
    pub shin: Part,
    pub hip_height: f32,
    pub hip_spread: f32,
    pub thigh_length: f32,
    /// The forward one, from the hips.
    pub shoulder: Vec2,
    pub arm_length: f32,
    pub neck: f32,
}

impl Skeleton {
    /// Each leg has the angles of its thigh and its shin.
    pub fn add_legs(&self, puppet: &mut Puppet, hips: Affine2, legs: [Vec2; 2]) {
        for (side, angles) in [-1.0, 1.0].into_iter().zip(legs) {
            let thigh = hips.moved(side * self.hip_spread, 8.0).turned(angles.x);
            puppet.add(self.thigh, thigh);
            puppet.add(self.shin, end_of(thigh, self.thigh_length).turned(angles.y));
        }
    }
}
