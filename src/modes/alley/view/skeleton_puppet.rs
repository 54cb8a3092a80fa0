//! How the little skeletons' parts join.

use glam::{Affine2, FloatExt, Vec2, Vec3, vec2};

use super::skeleton_poses::{Costume, Holding, JUMPER, LIMB, SkeletonPose, THROWER, WALKER};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::modes::alley::rules::SkeletonKind;
use crate::world::characters::{Puppet, joint};

/// Where rice comes out from under the bib, and where it lands, measured from the ground.
const GULLET: Vec2 = vec2(-7.0, -56.0);
const HEAP: Vec2 = vec2(-22.0, 0.0);
/// The offset from each falling lump of rice to the next, so that sliding them this far makes an endless stream.
const RICE_SPACING: Vec2 = vec2(-2.0, 15.0);

impl SkeletonPose {
    pub fn puppet(&self, kind: SkeletonKind) -> Puppet {
        let mut puppet = Puppet::default();
        let Costume { hat, hat_height, sandal, ankle, rise, .. } = costume(kind);
        // Tall sandals add no height to a skeleton that is sitting down.
        let standing = progress(self.hips.y, -16.0, -30.0);
        let hips = at(self.hips).moved(0.0, -rise * standing);
        let torso = hips.turned(self.torso);
        let [near_hand, far_hand] = [self.near_hand, self.far_hand].map(|hand| joint(hips, hand.truncate()));
        let eating = self.holding == Holding::RiceBall;
        // To eat, a skeleton sits up tall, which leaves the rice room to be seen falling.
        let (body, neck) = if eating { (Part::BONES_TORSO_BIBBED, -64.0) } else { (Part::BONES_TORSO, -43.0) };

        match (kind, eating) {
            (SkeletonKind::Walker, false) => {
                puppet.add(Part::BONES_POLE, far_hand);
                puppet.add(Part::BONES_LANTERN, far_hand.moved(36.0, -25.0).turned(self.sway).moved(0.0, 22.0));
            }
            (SkeletonKind::Thrower, false) => {
                puppet.add(
                    Part::BONES_BASKET,
                    torso.moved(-38.0, -22.0).turned(0.4 * self.sway - 0.5 * self.torso - 10.0),
                );
            }
            (SkeletonKind::Walker, true) => puppet.add(Part::BONES_LANTERN, at(vec2(110.0, -23.0))),
            (SkeletonKind::Thrower, true) => puppet.add(Part::BONES_BASKET, at(vec2(116.0, -26.0))),
            (SkeletonKind::Jumper, _) => {}
        }

        let near_shoulder = joint(torso, vec2((-18.0_f32).lerp(12.0, self.twist), neck + 8.0));
        let far_shoulder = joint(torso, vec2(18.0_f32.lerp(4.0, self.twist), neck + 8.0));
        add_limb(&mut puppet, Part::BONES_FOREARM, far_shoulder, far_hand, self.far_hand.z);
        if eating {
            // The near arm goes behind the ribs, or it would hide the rice.
            add_limb(&mut puppet, Part::BONES_FOREARM, near_shoulder, near_hand, self.near_hand.z);
        }
        let mut add_leg = |side: f32, foot: Vec3, bend: f32| {
            let sole = at(vec2(foot.x, foot.y - WALKER.ankle.lerp(ankle, standing))).turned(foot.z);
            add_limb(&mut puppet, Part::BONES_LIMB, hips.moved(side, 5.0), sole, bend);
            puppet.add(sandal, sole);
        };
        add_leg(7.0, self.far_foot, -1.0);
        add_leg(-7.0, self.near_foot, 2.0 * self.splay - 1.0);
        puppet.add(body, torso);

        let head = joint(torso, vec2(0.0, neck)).moved(self.chin.x, self.chin.y).turned(self.head);
        let skull = head.moved(0.0, -self.gape).turned(-0.6 * self.gape);
        puppet.add(Part::BONES_JAW, head);
        puppet.add(self.face, skull);
        puppet.add(hat, skull.moved(0.0, -hat_height));

        match self.holding {
            Holding::Nothing => {}
            Holding::Bone => puppet.add(Part::BONES_BONE, near_hand.turned(self.held_motion).moved(20.0, 0.0)),
            Holding::RiceBall => {
                puppet.add(Part::BONES_RICE, at(GULLET + RICE_SPACING * self.held_motion));
                puppet.add(Part::BONES_RICE_HEAP, at(HEAP));
                puppet.add(Part::BONES_RICE_BALL_BITTEN, near_hand.moved(-4.0, -27.0).turned(-12.0));
            }
        }
        if !eating {
            add_limb(&mut puppet, Part::BONES_FOREARM, near_shoulder, near_hand, self.near_hand.z);
        }
        puppet
    }
}

/// The loose pieces that a skeleton bursts into, skull first. Each has its origin near its middle.
pub fn remains(kind: SkeletonKind) -> [Part; 8] {
    costume(kind).remains
}

fn costume(kind: SkeletonKind) -> Costume {
    match kind {
        SkeletonKind::Walker => WALKER,
        SkeletonKind::Thrower => THROWER,
        SkeletonKind::Jumper => JUMPER,
    }
}

/// Two bones from `root` to `end`, which stretch if they cannot reach. `bend` picks the side of the joint between them.
fn add_limb(puppet: &mut Puppet, lower: Part, root: Affine2, end: Affine2, bend: f32) {
    let (root, end) = (root.translation, end.translation);
    let half = (end - root) / 2.0;
    let slack = (LIMB * LIMB - half.length_squared()).max(0.0).sqrt();
    let middle = root + half + half.normalize_or_zero().perp() * slack * bend;
    for (part, from, to) in [(lower, middle, end), (Part::BONES_LIMB, root, middle)] {
        let along = (to - from) / LIMB;
        puppet.add(part, Affine2::from_cols(-along.normalize_or_zero().perp(), along, from));
    }
}
