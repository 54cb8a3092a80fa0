use glam::{Quat, Vec3};

use crate::engine::sim::Degrees;

/// The pieces of a burst fly out along the surface of this cone. X is forward, Y is up and Z is depth.
#[derive(Clone, Copy, Debug)]
pub struct Cone {
    /// The radius at a height of one.
    pub radius: f32,
    /// How far the axis leans forward from upright.
    pub tilt: Degrees,
    /// The middle of the arc that the pieces share, turned about the axis from the forward side.
    pub middle: Degrees,
    pub arc: Degrees,
}

impl Cone {
    /// Unit vectors spread evenly from one end of the arc to the other. A lone piece takes the middle.
    pub fn directions(self, count: u32) -> impl Iterator<Item = Vec3> {
        let lean = Quat::from_rotation_z(-self.tilt.radians());
        (0..count).map(move |index| {
            let along = if count > 1 { f64::from(index) / f64::from(count - 1) - 0.5 } else { 0.0 };
            let turn = Quat::from_rotation_y((self.middle + self.arc * along).radians());
            lean * (turn * Vec3::new(self.radius, 1.0, 0.0)).normalize()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UPRIGHT: Cone = Cone { radius: 0.5, tilt: Degrees(0.0), middle: Degrees(40.0), arc: Degrees(120.0) };

    fn turn_of(direction: Vec3) -> f32 {
        libm::atan2f(-direction.z, direction.x).to_degrees().round()
    }

    #[test]
    fn pieces_share_the_arc_evenly() {
        assert_eq!(UPRIGHT.directions(5).map(turn_of).collect::<Vec<_>>(), [-20.0, 10.0, 40.0, 70.0, 100.0]);
    }

    #[test]
    fn a_lone_piece_takes_the_middle() {
        assert_eq!(UPRIGHT.directions(1).map(turn_of).collect::<Vec<_>>(), [40.0]);
    }

    #[test]
    fn every_piece_lies_on_the_tilted_surface() {
        let axis = Vec3::new(0.5, 0.75_f32.sqrt(), 0.0);
        for direction in (Cone { tilt: Degrees(30.0), ..UPRIGHT }).directions(10) {
            assert!((direction.length() - 1.0).abs() < 1e-5);
            assert!((direction.angle_between(axis) - libm::atanf(0.5)).abs() < 1e-4);
        }
    }
}
