//! How the parts of a foe or a villager join.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::builds::Build;
use super::stances::{Face, Stance};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at};
use crate::world::characters::{Puppet, end_of, joint};

impl Build {
    /// The puppet's origin is on the ground. `mask` hides its face, and `badge` lies on its chest.
    pub fn puppet(&self, stance: &Stance, mask: Option<Part>, badge: Option<Part>) -> Puppet {
        let (mut puppet, bones) = (Puppet::default(), &self.skeleton);
        let hips = at((stance.hips - Vec2::Y) * bones.hip_height);
        let torso = hips.turned(stance.torso);
        let head = joint(torso, vec2(0.0, -bones.neck)).turned(stance.head);
        let far_arm = joint(torso, bones.shoulder).turned(stance.far_arm);
        let arm = joint(torso, vec2(bones.shoulder.x * (-1.0_f32).lerp(0.5, stance.twist), bones.shoulder.y))
            .turned(stance.arm.x);
        let mut add =
            |part: Option<Part>, placement: Affine2| part.into_iter().for_each(|part| puppet.add(part, placement));
        add(self.on_its_back, torso);
        add(self.mane, head);
        add(Some(bones.arm), far_arm);
        bones.add_legs(&mut puppet, hips, stance.legs);
        let mut add =
            |part: Option<Part>, placement: Affine2| part.into_iter().for_each(|part| puppet.add(part, placement));
        add(Some(bones.torso), torso);
        add(badge, torso);
        add(Some(self.head), head);
        add(mask.or(Some(self.faces[stance.face as usize])), head);
        // The more the arm is raised, the more squarely the shield stands.
        add(self.shield, end_of(far_arm, bones.arm_length).moved(4.0, 18.0).turned(0.35 * (stance.far_arm + 70.0)));
        if let Some((weapon, scale)) = self.weapon.filter(|_| stance.is_armed && stance.face != Face::Out) {
            add(Some(weapon), end_of(arm, bones.arm_length).turned(stance.arm.y).scaled(scale));
        }
        add(Some(bones.arm), arm);
        puppet
    }
}
