use glam::{Quat, Vec3};

use super::*;
use crate::modes::run::rules::Side;
use crate::modes::run::rules::burst::blowout;

/// Each grade's radius, speed, forward tilt, centre and swing.
const CONES: [(Grade, f32, f32, f32, f32, f32); 3] = [
    (Grade::Okay, 0.3, 10.0, -40.0, 180.0, 10.0),
    (Grade::Good, 0.3, 10.0, 0.0, 0.0, 60.0),
    (Grade::Great, 0.5, 15.0, 20.0, 0.0, 30.0),
];

/// The velocities with the tilt taken out, if some tilt within 5° of `tilt` puts them all on the cone.
fn upright(velocities: &[[f32; 3]], radius: f32, tilt: f32) -> Option<Vec<Vec3>> {
    (-500..=500).find_map(|hundredths| {
        let undo = Quat::from_rotation_z((tilt + hundredths as f32 / 100.0).to_radians());
        let turned: Vec<_> = velocities.iter().map(|&velocity| undo * Vec3::from(velocity)).collect();
        turned.iter().all(|v| (libm::hypotf(v.x, v.z) / v.y - radius).abs() < 3e-4).then_some(turned)
    })
}

#[test]
fn every_burst_lies_evenly_on_its_grades_cone() {
    let tuning = tuning();
    let mut rng = Seed(1).stream("test");
    for (grade, radius, speed, tilt, centre, swing) in CONES {
        for (count, side) in (3..=10).flat_map(|count| [(count, Side::Right), (count, Side::Left)]) {
            let velocities = blowout(count, side, &grade.tuning(&tuning.grades), &tuning.burst, &mut rng);
            let velocities = upright(&velocities, radius, tilt).expect("not on the cone");
            assert_eq!(velocities.len(), count as usize);
            assert!(velocities.iter().all(|v| (0.8..=1.2).contains(&(v.length() / speed))));

            let turn = |v: &Vec3| libm::atan2f(-v.z, v.x).to_degrees();
            let arc = (30.0 * (count - 1) as f32).min(120.0);
            for pair in velocities.windows(2) {
                let step = (turn(&pair[1]) - turn(&pair[0])).rem_euclid(360.0);
                assert!((step - arc / (count - 1) as f32).abs() < 0.5, "{grade:?} x{count}: {step}°");
            }
            let aimed = centre + if side == Side::Right { swing } else { -swing };
            let random_turn = (turn(&velocities[0]) + arc / 2.0 - aimed + 1.0).rem_euclid(360.0);
            assert!(random_turn < 32.0, "{grade:?} x{count}: {random_turn}°");
        }
    }
}
