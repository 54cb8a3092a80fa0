use glam::{Vec2, vec2};

use super::puppet::{Puppet, end_of, joint};
use super::skeleton::Skeleton;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, cycle, wave};

/// One kind of oni: its parts, and where they join.
pub struct Oni {
    /// Looking ahead, glancing back, and knocked out.
    heads: [Part; 3],
    /// In place of a fist.
    open_arm: Part,
    pub club: Part,
    /// Whole bodies, for a heap.
    pub sprawls: [Part; 2],
    pub skeleton: Skeleton,
    /// Pairs of steps a second.
    pub cadence: f64,
}

pub struct OniPose {
    hips: Vec2,
    torso: f32,
    head: f32,
    mood: Mood,
    club_arm: f32,
    open_arm: f32,
    /// Thigh and shin.
    legs: [Vec2; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Fleeing,
    Panicked,
    Out,
}

/// One leg through a stride.
pub const SCAMPER: [Vec2; 6] =
    [vec2(-72.0, -22.0), vec2(-34.0, 8.0), vec2(22.0, 48.0), vec2(60.0, 106.0), vec2(10.0, 118.0), vec2(-58.0, 44.0)];

impl Oni {
    pub const ALL: [Self; 3] = [
        Self {
            heads: [Part::ONI_RED_HEAD_RUN, Part::ONI_RED_HEAD_PANIC, Part::ONI_RED_HEAD_KO],
            open_arm: Part::ONI_RED_ARM_OPEN,
            club: Part::ONI_CLUB,
            sprawls: [Part::ONI_RED_HEAP_A, Part::ONI_RED_HEAP_B],
            skeleton: Skeleton {
                torso: Part::ONI_RED_TORSO,
                arm: Part::ONI_RED_ARM,
                thigh: Part::ONI_RED_THIGH,
                shin: Part::ONI_RED_SHIN,
                hip_height: 56.0,
                hip_spread: 11.0,
                thigh_length: 22.0,
                shoulder: vec2(22.0, -30.0),
                arm_length: 36.0,
                neck: 40.0,
            },
            cadence: 3.1,
        },
        Self {
            heads: [Part::ONI_BLUE_HEAD_RUN, Part::ONI_BLUE_HEAD_PANIC, Part::ONI_BLUE_HEAD_KO],
            open_arm: Part::ONI_BLUE_ARM_OPEN,
            club: Part::ONI_CLUB,
            sprawls: [Part::ONI_BLUE_HEAP_A, Part::ONI_BLUE_HEAP_B],
            skeleton: Skeleton {
                torso: Part::ONI_BLUE_TORSO,
                arm: Part::ONI_BLUE_ARM,
                thigh: Part::ONI_BLUE_THIGH,
                shin: Part::ONI_BLUE_SHIN,
                hip_height: 62.0,
                hip_spread: 9.0,
                thigh_length: 25.0,
                shoulder: vec2(27.0, -48.0),
                arm_length: 46.0,
                neck: 58.0,
            },
            cadence: 2.7,
        },
        Self {
            heads: [Part::ONI_YELLOW_HEAD_RUN, Part::ONI_YELLOW_HEAD_PANIC, Part::ONI_YELLOW_HEAD_KO],
            open_arm: Part::ONI_YELLOW_ARM_OPEN,
            club: Part::ONI_CLUB_WOOD,
            sprawls: [Part::ONI_YELLOW_HEAP_A, Part::ONI_YELLOW_HEAP_B],
            skeleton: Skeleton {
                torso: Part::ONI_YELLOW_TORSO,
                arm: Part::ONI_YELLOW_ARM,
                thigh: Part::ONI_YELLOW_THIGH,
                shin: Part::ONI_YELLOW_SHIN,
                hip_height: 48.0,
                hip_spread: 6.8,
                thigh_length: 18.0,
                shoulder: vec2(12.0, -14.0),
                arm_length: 30.0,
                neck: 24.0,
            },
            cadence: 3.9,
        },
    ];

    /// The kinds in turn.
    pub fn nth(index: u32) -> &'static Self {
        &Self::ALL[index as usize % Self::ALL.len()]
    }

    /// The puppet's origin is at its hips.
    pub fn puppet(&self, pose: &OniPose) -> Puppet {
        let (mut puppet, bones) = (Puppet::default(), &self.skeleton);
        let hips = at(pose.hips);
        let torso = hips.turned(pose.torso);
        let (fist, open_hand) = (bones.arm, self.open_arm);

        let club_arm = joint(torso, bones.shoulder.x, bones.shoulder.y).turned(pose.club_arm);
        if pose.mood == Mood::Out {
            puppet.add(open_hand, club_arm);
        } else {
            puppet.add(self.club, end_of(club_arm, bones.arm_length).turned(pose.club_arm + 108.0));
            puppet.add(fist, club_arm);
        }
        bones.add_legs(&mut puppet, hips, pose.legs);
        puppet.add(open_hand, joint(torso, -bones.shoulder.x, bones.shoulder.y).turned(pose.open_arm));
        puppet.add(bones.torso, torso);

        let head = joint(torso, 0.0, -bones.neck).turned(pose.head);
        puppet.add(self.heads[pose.mood as usize], head);
        if pose.mood == Mood::Panicked {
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
            hips: vec2(0.0, -6.0 * bounce),
            torso: 25.0 + 2.0 * bounce,
            head: 6.0 + 4.0 * swing,
            mood: if panicked { Mood::Panicked } else { Mood::Fleeing },
            club_arm: -66.0 - 16.0 * swing - flail / 2.0,
            open_arm: 66.0 + 26.0 * swing + flail,
            legs: [cycle(&SCAMPER, stride + 0.5), cycle(&SCAMPER, stride)],
        }
    }

    /// Knocked out in mid-air, with its limbs flung about.
    pub fn flying(flail: f32) -> Self {
        let [a, b, c] = [0.0, 0.3, 0.6].map(|lag| wave(flail - lag));
        Self {
            hips: Vec2::ZERO,
            torso: 4.0 + 12.0 * a,
            head: 4.0 + 18.0 * b,
            mood: Mood::Out,
            club_arm: -84.0 + 30.0 * b,
            open_arm: 86.0 + 28.0 * c,
            legs: [vec2(42.0 + 26.0 * a, 74.0 + 26.0 * b), vec2(-48.0 + 36.0 * c, -2.0 + 42.0 * c)],
        }
    }
}
