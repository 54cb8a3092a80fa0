use arrayvec::ArrayVec;
use rand::RngExt;

use super::pack::MOST_ONI;
use super::sword::Side;
use super::tuning::{BurstTuning, GradeTuning};
use crate::engine::sim::{Degrees, Stream};
use crate::world::sim::Cone;

/// The velocity with which each oni of a cut pack leaves.
pub fn blowout(
    count: u32,
    side: Side,
    grade: &GradeTuning,
    burst: &BurstTuning,
    rng: &mut Stream,
) -> ArrayVec<[f32; 3], MOST_ONI> {
    let swing = if side == Side::Right { grade.swing } else { -grade.swing };
    let cone = Cone {
        radius: grade.radius,
        tilt: grade.tilt + burst.random_tilt * rng.random_range(-1.0..=1.0),
        middle: grade.centre + swing + burst.random_turn * rng.random(),
        arc: Degrees((burst.arc_per_oni * f64::from(count - 1)).0.min(burst.widest_arc.0)),
    };
    let velocities = cone.directions(count).map(|direction| {
        let speed = grade.speed * (1.0 + burst.random_speed * rng.random_range(-1.0..=1.0));
        (direction * speed.0 as f32).to_array()
    });
    velocities.collect()
}
