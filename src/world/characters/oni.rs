//! The common oni, and how their parts join.

use glam::{Affine2, Vec2, vec2};

use super::puppet::{Puppet, end_of, joint};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, cycle, wave};

include_data!("shared/poses/oni");

impl Oni {
    pub const ALL: [Self; 3] = [RED, BLUE, YELLOW];

    /// Cycles through the kinds of oni.
    pub fn nth(index: u32) -> &'static Self {
        &Self::ALL[index as usize % Self::ALL.len()]
    }

    /// The puppet's origin is at its hips.
    pub fn puppet(&self, pose: &OniPose) -> Puppet {
        let (mut puppet, bones) = (Puppet::default(), &self.skeleton);
        let hips = at(pose.hips);
        let torso = hips.turned(pose.torso);
        let (fist, open_hand) = (bones.arm, self.open_arm);

        let club_arm = joint(torso, bones.shoulder).turned(pose.club_arm);
        if pose.face == OniFace::Out {
            puppet.add(open_hand, club_arm);
        } else {
            puppet.add(self.club, end_of(club_arm, bones.arm_length).turned(pose.club_arm + 108.0));
            puppet.add(fist, club_arm);
        }
        bones.add_legs(&mut puppet, hips, pose.legs);
        puppet.add(open_hand, joint(torso, vec2(-bones.shoulder.x, bones.shoulder.y)).turned(pose.open_arm));
        puppet.add(bones.torso, torso);

        let head = joint(torso, vec2(0.0, -bones.neck)).turned(pose.head);
        puppet.add(self.heads[pose.face as usize], head);
        if pose.face == OniFace::Panicked {
            puppet.add(Part::ONI_SWEAT, head.moved(-58.0, -92.0).turned(-35.0 + 3.0 * pose.head));
        }
        puppet
    }
}

impl OniPose {
    /// `stride` counts pairs of steps. A `panicked` oni looks back over its shoulder.
    pub fn fleeing(stride: f32, panicked: bool) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride + 0.3));
        let flail = if panicked { 26.0 } else { 0.0 };
        Self {
            hips: FLEEING.hips + vec2(0.0, -6.0 * bounce),
            torso: FLEEING.torso + 2.0 * bounce,
            head: FLEEING.head + 4.0 * swing,
            face: if panicked { OniFace::Panicked } else { FLEEING.face },
            club_arm: FLEEING.club_arm - 16.0 * swing - flail / 2.0,
            open_arm: FLEEING.open_arm + 26.0 * swing + flail,
            legs: [cycle(SCAMPER, stride + 0.5), cycle(SCAMPER, stride)],
        }
    }

    /// The oni has been knocked into the air, with its limbs flung about.
    pub fn flying(flail: f32) -> Self {
        let [a, b, c] = [0.0, 0.3, 0.6].map(|lag| wave(flail - lag));
        Self {
            torso: FLYING.torso + 12.0 * a,
            head: FLYING.head + 18.0 * b,
            club_arm: FLYING.club_arm + 30.0 * b,
            open_arm: FLYING.open_arm + 28.0 * c,
            legs: [FLYING.legs[0] + 26.0 * vec2(a, b), FLYING.legs[1] + vec2(36.0, 42.0) * c],
            ..FLYING
        }
    }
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
