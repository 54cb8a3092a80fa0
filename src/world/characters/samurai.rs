//! How the samurai's parts join.

use glam::{Affine2, FloatExt, Vec3};

use super::archery::add_bow;
use super::puppet::{Puppet, Ripple, end_of, joint};
use super::samurai_poses::*;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, phase, wave};

impl SamuraiPose {
    /// `time` moves the scarf, the headband and the topknot.
    pub fn puppet(&self, time: f64) -> Puppet {
        let mut puppet = Puppet::default();
        let hips = at(self.hips);
        let torso = hips.turned(self.torso);
        let gust = phase(time, 3.4);

        // In a wind the scarf streams out. Without one it hangs down his back.
        let scarf = joint(torso, SCARF_KNOT).turned((-58.0_f32).lerp(self.scarf, self.wind));
        let ripple = |lag: f32| Ripple { phase: gust - lag, swing: 0.02 + 0.11 * self.wind };
        let length = 0.8 + 0.3 * self.wind;
        puppet.add_cloth(Part::SAMURAI_SCARF_SHORT, scarf.turned(-17.0).stretched(length, 1.0), ripple(0.35));
        puppet.add_cloth(Part::SAMURAI_SCARF, scarf.stretched(length, 1.0), ripple(0.0));
        puppet.add(Part::SAMURAI_SCABBARD, joint(torso, SCABBARD).turned(self.torso - 26.0));

        let free_arm = joint(torso, FREE_SHOULDER.lerp(FREE_SHOULDER_TWISTED, self.twist)).turned(self.free_arm.x);
        let free_forearm = end_of(free_arm, UPPER_ARM).turned(self.free_arm.y);
        puppet.add(Part::SAMURAI_FOREARM, free_forearm);
        puppet.add(Part::SAMURAI_UPPERARM, free_arm);
        add_leg(&mut puppet, hips.moved(FAR_HIP.x, FAR_HIP.y), self.far_leg);
        add_leg(&mut puppet, hips.moved(NEAR_HIP.x, NEAR_HIP.y), self.near_leg);
        puppet.add(Part::SAMURAI_TORSO, torso);

        let head = joint(torso, NECK).turned(self.head);
        let flick = self.wind * wave(gust + 0.2);
        puppet.add(Part::SAMURAI_TOPKNOT, head.moved(TOPKNOT.x, TOPKNOT.y).turned(self.topknot + 7.0 * flick));
        puppet
            .add(Part::SAMURAI_RIBBON, head.moved(RIBBON.x, RIBBON.y).turned(35.0 * (self.wind - 1.0) - 12.0 * flick));
        puppet.add(Part::SAMURAI_HEAD, head);
        puppet.add(self.face, head);
        puppet.add(Part::SAMURAI_COLLAR, joint(torso, COLLAR).turned(self.torso.midpoint(self.head)));

        let sword_arm = joint(torso, SWORD_SHOULDER.lerp(SWORD_SHOULDER_TWISTED, self.twist)).turned(self.sword_arm.x);
        let forearm = end_of(sword_arm, UPPER_ARM).turned(self.sword_arm.y);
        let hand = end_of(forearm, FOREARM);
        match self.weapon {
            Weapon::Sword => add_sword(&mut puppet, hand, self.sword_arm.z),
            Weapon::Bow | Weapon::DrawnBow => {
                // The bow leans back less than his arm rises, or it would lie across his face.
                let grip = end_of(free_forearm, FOREARM + 5.0).turned(0.45 * (self.free_arm.y + 90.0) + 6.0);
                add_bow(&mut puppet, grip, (self.weapon == Weapon::DrawnBow).then_some(hand.translation));
            }
        }
        puppet.add(Part::SAMURAI_FOREARM, forearm);
        puppet.add(Part::SAMURAI_UPPERARM, sword_arm);
        puppet
    }
}

fn add_sword(puppet: &mut Puppet, hand: Affine2, angle: f32) {
    // He rolls his wrist as the blade passes behind him, so that its curve always rises.
    let roll = if angle > 105.0 { -1.0 } else { 1.0 };
    // Between front and back the blade points at the camera, and so looks shorter and clears the ground.
    let length = 1.0 - 0.62 * wave(angle / 360.0).max(0.0).powi(2);
    puppet.add(Part::SAMURAI_SWORD, hand.turned(angle).stretched(length, roll));
}

fn add_leg(puppet: &mut Puppet, hip: Affine2, angles: Vec3) {
    let thigh = hip.turned(angles.x);
    let shin = end_of(thigh, THIGH).turned(angles.y);
    puppet.add(Part::SAMURAI_FOOT, end_of(shin, SHIN).turned(angles.z));
    puppet.add(Part::SAMURAI_SHIN, shin);
    puppet.add(Part::SAMURAI_THIGH, thigh);
}
