//! How the courier's parts join.

use glam::{Affine2, Vec3, vec2};

use super::courier_poses::*;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::world::characters::{Puppet, Ripple, end_of, joint};

impl CourierPose {
    /// `time` moves the headband's tails, the tuft and the coat's hem.
    pub fn puppet(&self, time: f64) -> Puppet {
        let mut puppet = Puppet::default();
        let hips = at(self.hips);
        let torso = hips.turned(self.torso);
        let head = joint(torso, NECK).moved(self.neck.x, self.neck.y).turned(self.head).scaled(HEAD_SIZE);
        let gust = phase(time, 3.8);
        let flick = self.wind * wave(gust + 0.2);

        puppet.add(Part::COURIER_BOX, torso.moved(self.load - 40.0, -26.0 - self.jolt).turned(-6.0 - self.jolt));
        let knot = joint(head, HEADBAND_KNOT).turned(self.tails);
        let ripple = |lag: f32| Ripple { phase: gust - lag, swing: 0.02 + 0.11 * self.wind };
        let length = 0.55 + 0.45 * self.wind;
        puppet.add_cloth(Part::COURIER_TAIL_SHORT, knot.turned(-18.0).stretched(length, 1.0), ripple(0.35));
        puppet.add_cloth(Part::COURIER_TAIL, knot.stretched(length, 1.0), ripple(0.0));

        let far_arm = joint(torso, FAR_SHOULDER.lerp(FAR_SHOULDER_TWISTED, self.twist)).turned(self.far_arm.x);
        let far_forearm = end_of(far_arm, UPPER_ARM).turned(self.far_arm.y);
        if self.shows_letter {
            puppet.add(Part::COURIER_LETTER, end_of(far_forearm, FOREARM).turned(self.far_arm.y + 148.0));
        }
        puppet.add(Part::COURIER_FOREARM, far_forearm);
        puppet.add(Part::COURIER_UPPERARM, far_arm);
        add_leg(
            &mut puppet,
            hips.moved(FAR_HIP.x, FAR_HIP.y),
            self.far_foot,
            (Part::COURIER_THIGH_FAR, Part::COURIER_SHIN_FAR),
        );
        add_leg(
            &mut puppet,
            hips.moved(NEAR_HIP.x, NEAR_HIP.y),
            self.near_foot,
            (Part::COURIER_THIGH, Part::COURIER_SHIN),
        );
        puppet.add(Part::COURIER_HEM, torso.turned(6.0 * self.wind + 4.0 * flick));
        puppet.add(Part::COURIER_TORSO, torso);

        puppet.add(Part::COURIER_TUFT, head.moved(TUFT.x, TUFT.y).turned(2.0 * self.jolt - 30.0 + 6.0 * flick));
        puppet.add(Part::COURIER_HEAD, head);
        puppet.add(self.face, head);

        let near_arm = joint(torso, NEAR_SHOULDER.lerp(NEAR_SHOULDER_TWISTED, self.twist)).turned(self.near_arm.x);
        puppet.add(Part::COURIER_FOREARM, end_of(near_arm, UPPER_ARM).turned(self.near_arm.y));
        puppet.add(Part::COURIER_UPPERARM, near_arm);
        puppet
    }
}

/// Bends the knee to put the foot in its place, so that a planted foot stays on the ground through any blend.
fn add_leg(puppet: &mut Puppet, hip: Affine2, foot: Vec3, (thigh_part, shin_part): (Part, Part)) {
    let sandal = Affine2::IDENTITY.turned(foot.z);
    let sole = sandal.transform_point2(HEEL).y.max(sandal.transform_point2(TOE).y);
    let reach = vec2(foot.x, -foot.y.max(0.0) - sole) - hip.translation;
    let aim = (-reach.x).atan2(reach.y).to_degrees();
    let bend = (reach.length() / (2.0 * HALF_LEG)).min(1.0).acos().to_degrees();

    let thigh = hip.turned(aim - bend);
    let shin = end_of(thigh, HALF_LEG).turned(aim + bend);
    puppet.add(thigh_part, thigh);
    puppet.add(Part::COURIER_FOOT, end_of(shin, HALF_LEG).turned(foot.z));
    puppet.add(shin_part, shin);
}
