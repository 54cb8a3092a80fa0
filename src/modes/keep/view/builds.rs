//! The puppets of everyone but the heroes: their parts, and how they join.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::stances::{Face, Stance};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at};
use crate::modes::keep::rules::FighterKind;
use crate::world::cast::{Oni, Puppet, Skeleton, end_of, joint};

pub struct Build {
    pub skeleton: Skeleton,
    head: Part,
    /// In the order of `Face`.
    faces: [Part; 5],
    /// With its scale.
    weapon: Option<(Part, f32)>,
    /// The arm and the weapon, when they are not in use.
    pub carry: Vec2,
    mane: Option<Part>,
    on_its_back: Option<Part>,
    shield: Option<Part>,
    /// Standing, in the art's units.
    pub height: f32,
}

const CLUB: Build = Build {
    skeleton: Oni::ALL[0].skeleton,
    head: Part::BRUTE_HEAD,
    faces: [
        Part::BRUTE_FACE_GRIM,
        Part::BRUTE_FACE_ROAR,
        Part::BRUTE_FACE_HURT,
        Part::BRUTE_FACE_OUT,
        Part::BRUTE_FACE_ASLEEP,
    ],
    weapon: Some((Part::ONI_CLUB, 1.4)),
    carry: vec2(24.0, -108.0),
    mane: None,
    on_its_back: None,
    shield: None,
    height: 232.0,
};

const SHIELD: Build = Build {
    skeleton: Oni::ALL[1].skeleton,
    head: Part::WARDER_HEAD,
    faces: [
        Part::WARDER_FACE_GRIM,
        Part::WARDER_FACE_ROAR,
        Part::WARDER_FACE_HURT,
        Part::WARDER_FACE_OUT,
        Part::WARDER_FACE_ASLEEP,
    ],
    weapon: Some((Part::WARDER_SPEAR, 1.25)),
    carry: vec2(30.0, 78.0),
    shield: Some(Part::WARDER_SHIELD),
    height: 250.0,
    ..CLUB
};

const THROWER: Build = Build {
    skeleton: Oni::ALL[2].skeleton,
    head: Part::PELTER_HEAD,
    faces: [
        Part::PELTER_FACE_GRIM,
        Part::PELTER_FACE_ROAR,
        Part::PELTER_FACE_HURT,
        Part::PELTER_FACE_OUT,
        Part::PELTER_FACE_ASLEEP,
    ],
    weapon: Some((Part::PELTER_POT, 1.0)),
    carry: vec2(-30.0, 20.0),
    on_its_back: Some(Part::PELTER_BASKET),
    height: 180.0,
    ..CLUB
};

const CHARGER: Build = Build {
    skeleton: Skeleton {
        torso: Part::BULL_TORSO,
        arm: Part::BULL_ARM,
        thigh: Part::BULL_THIGH,
        shin: Part::BULL_SHIN,
        hip_height: 62.0,
        hip_spread: 19.0,
        thigh_length: 24.0,
        shoulder: vec2(38.0, -54.0),
        arm_length: 58.0,
        neck: 60.0,
    },
    head: Part::BULL_HEAD,
    faces: [
        Part::BULL_FACE_GRIM,
        Part::BULL_FACE_ROAR,
        Part::BULL_FACE_HURT,
        Part::BULL_FACE_OUT,
        Part::BULL_FACE_HURT,
    ],
    weapon: None,
    carry: vec2(14.0, 0.0),
    height: 224.0,
    ..CLUB
};

const ELITE: Build = Build {
    skeleton: Skeleton {
        torso: Part::CAPTAIN_TORSO,
        arm: Part::CAPTAIN_ARM,
        thigh: Part::CAPTAIN_THIGH,
        shin: Part::CAPTAIN_SHIN,
        hip_height: 84.0,
        hip_spread: 14.0,
        thigh_length: 36.0,
        shoulder: vec2(34.0, -62.0),
        arm_length: 64.0,
        neck: 74.0,
    },
    head: Part::CAPTAIN_HEAD,
    faces: [
        Part::CAPTAIN_FACE_GRIM,
        Part::CAPTAIN_FACE_ROAR,
        Part::CAPTAIN_FACE_HURT,
        Part::CAPTAIN_FACE_OUT,
        Part::CAPTAIN_FACE_HURT,
    ],
    weapon: Some((Part::CAPTAIN_GLAIVE, 1.1)),
    carry: vec2(-8.0, 68.0),
    on_its_back: Some(Part::CAPTAIN_BANNER),
    height: 278.0,
    ..CLUB
};

const LORD: Build = Build {
    skeleton: Skeleton {
        torso: Part::LORD_TORSO,
        arm: Part::LORD_ARM,
        thigh: Part::LORD_THIGH,
        shin: Part::LORD_SHIN,
        hip_height: 141.0,
        hip_spread: 44.0,
        thigh_length: 58.0,
        shoulder: vec2(92.0, -112.0),
        arm_length: 128.0,
        neck: 136.0,
    },
    head: Part::LORD_HEAD,
    faces: [
        Part::LORD_FACE_GRIM,
        Part::LORD_FACE_ROAR,
        Part::LORD_FACE_HURT,
        Part::LORD_FACE_OUT,
        Part::LORD_FACE_HURT,
    ],
    weapon: Some((Part::LORD_CLUB, 1.0)),
    carry: vec2(26.0, -28.0),
    mane: Some(Part::LORD_MANE),
    height: 464.0,
    ..CLUB
};

const FARMER: Build = Build {
    skeleton: Skeleton {
        torso: Part::VILLAGER_TORSO,
        arm: Part::VILLAGER_ARM,
        thigh: Part::VILLAGER_THIGH,
        shin: Part::VILLAGER_SHIN,
        hip_height: 57.0,
        hip_spread: 10.0,
        thigh_length: 23.0,
        shoulder: vec2(19.0, -39.0),
        arm_length: 40.0,
        neck: 50.0,
    },
    head: Part::VILLAGER_HEAD_HAT,
    faces: [
        Part::VILLAGER_FACE_GLAD,
        Part::VILLAGER_FACE_ROAR,
        Part::VILLAGER_FACE_HURT,
        Part::VILLAGER_FACE_OUT,
        Part::VILLAGER_FACE_GLAD,
    ],
    weapon: Some((Part::VILLAGER_HOE, 1.0)),
    carry: vec2(30.0, -42.0),
    height: 205.0,
    ..CLUB
};

const VILLAGERS: [Build; 2] = [FARMER, Build { head: Part::VILLAGER_HEAD_SCARF, ..FARMER }];

impl Build {
    /// Heroes and spawners have none.
    pub fn of(kind: FighterKind, serial: u32) -> Option<&'static Self> {
        match kind {
            FighterKind::Club => Some(&CLUB),
            FighterKind::Shield => Some(&SHIELD),
            FighterKind::Thrower => Some(&THROWER),
            FighterKind::Charger => Some(&CHARGER),
            FighterKind::Elite => Some(&ELITE),
            FighterKind::Lord => Some(&LORD),
            FighterKind::Villager => Some(&VILLAGERS[serial as usize % VILLAGERS.len()]),
            FighterKind::Samurai | FighterKind::Archer | FighterKind::Spawner => None,
        }
    }

    /// Its origin is on the ground. `mask` hides its face, and `badge` lies on its chest.
    pub fn puppet(&self, stance: &Stance, mask: Option<Part>, badge: Option<Part>) -> Puppet {
        let (mut puppet, bones) = (Puppet::default(), &self.skeleton);
        let hips = at((stance.hips - Vec2::Y) * bones.hip_height);
        let torso = hips.turned(stance.torso);
        let head = joint(torso, 0.0, -bones.neck).turned(stance.head);
        let far_arm = joint(torso, bones.shoulder.x, bones.shoulder.y).turned(stance.far_arm);
        let arm =
            joint(torso, bones.shoulder.x * (-1.0_f32).lerp(0.5, stance.twist), bones.shoulder.y).turned(stance.arm.x);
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
