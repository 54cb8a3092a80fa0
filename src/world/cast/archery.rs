//! The samurai with his bow.

use glam::{Affine2, FloatExt, Vec2, vec2, vec3};

use super::{Puppet, SamuraiPose, Weapon};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, phase, wave};

/// Where the string is tied, from the grip.
const NOCKS: [Vec2; 2] = [vec2(-30.0, -136.0), vec2(-30.0, 78.0)];
const STRING_ART_LENGTH: f32 = 100.0;
const ARROW_LENGTH: f32 = 108.0;

impl SamuraiPose {
    /// He aims `elevation` degrees above the horizon. `pull` runs from 0, as he lets go, to 1 at full draw.
    pub fn aiming(elevation: f32, pull: f32, time: f64) -> Self {
        let (breath, recoil) = (wave(phase(time, 0.45)), (1.0 - pull).powi(2));
        let arm = -90.0 - elevation;
        // His hand flies back from the string, goes to the bow with the next arrow, and draws that to his chest.
        let [flung, nocking, drawn] = [vec2(215.0, 190.0), vec2(-12.0, -8.0), vec2(150.0, -8.0)];
        let string_arm =
            if pull < 0.5 { flung.lerp(nocking, 2.0 * pull) } else { nocking.lerp(drawn, 2.0 * pull - 1.0) };
        Self {
            hips: vec2(-4.0 - 5.0 * recoil, -80.0 + breath + 5.0 * recoil),
            torso: -2.0 - 0.34 * elevation - 6.0 * recoil,
            head: -0.5 * elevation - 4.0 * recoil,
            topknot: 4.0 + 24.0 * recoil,
            scarf: 6.0,
            wind: 0.65.lerp(1.0, recoil),
            twist: 0.0,
            sword_arm: vec3(arm + string_arm.x, arm + string_arm.y, 0.0),
            free_arm: vec2(arm, arm),
            near_leg: vec3(30.0, 38.0, 8.0),
            far_leg: vec3(-44.0, -10.0, 0.0),
            face: if pull < 0.6 { Part::SAMURAI_FACE_SHOUT } else { Part::SAMURAI_FACE_RUN },
            weapon: Weapon::Bow { nocked: pull >= 0.5 },
        }
    }
}

/// `grip` faces the way that the bow shoots. `held` is where a hand has drawn the string to.
pub fn add_bow(puppet: &mut Puppet, grip: Affine2, held: Option<Vec2>) {
    let nocks = NOCKS.map(|nock| grip.transform_point2(nock));
    let middle = held.unwrap_or(nocks[0].midpoint(nocks[1]));
    let towards = |end: Vec2| at(middle).turned((end - middle).to_angle().to_degrees());
    for nock in nocks {
        puppet.add(Part::BOW_STRING, towards(nock).stretched(nock.distance(middle) / STRING_ART_LENGTH, 1.0));
    }
    puppet.add(Part::BOW, grip);
    if held.is_some() {
        puppet.add(Part::ARROW, towards(grip.transform_point2(vec2(14.0, 0.0))).moved(ARROW_LENGTH, 0.0));
    }
}
