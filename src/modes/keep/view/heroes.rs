//! The samurai and the archer, who share a skeleton.

use glam::{Affine2, Vec2, vec2, vec3};

use super::camera::bearing;
use super::fighters::Beat;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, age, ease_in_out, ease_out, hump, phase, progress, wave};
use crate::modes::keep::rules::{Attack, Fighter, FighterKind, MoveKind, State};
use crate::world::cast::{Puppet, SamuraiPose, Weapon};

/// A pair of steps.
pub const STRIDE_METRES: f32 = 2.1;
const MIDDLE: f32 = -90.0;

/// Each part of his, and hers.
const MAIDEN: [(Part, Part); 19] = [
    (Part::SAMURAI_HEAD, Part::MAIDEN_HEAD),
    (Part::SAMURAI_TOPKNOT, Part::MAIDEN_TOPKNOT),
    (Part::SAMURAI_RIBBON, Part::MAIDEN_RIBBON),
    (Part::SAMURAI_TORSO, Part::MAIDEN_TORSO),
    (Part::SAMURAI_COLLAR, Part::MAIDEN_COLLAR),
    (Part::SAMURAI_UPPERARM, Part::MAIDEN_UPPERARM),
    (Part::SAMURAI_FOREARM, Part::MAIDEN_FOREARM),
    (Part::SAMURAI_THIGH, Part::MAIDEN_THIGH),
    (Part::SAMURAI_SHIN, Part::MAIDEN_SHIN),
    (Part::SAMURAI_FOOT, Part::MAIDEN_FOOT),
    (Part::SAMURAI_SCABBARD, Part::MAIDEN_QUIVER),
    (Part::SAMURAI_SCARF, Part::MAIDEN_HAIR),
    (Part::SAMURAI_SCARF_SHORT, Part::MAIDEN_STREAMER),
    (Part::SAMURAI_FACE_RUN, Part::MAIDEN_FACE_RUN),
    (Part::SAMURAI_FACE_SHOUT, Part::MAIDEN_FACE_SHOUT),
    (Part::SAMURAI_FACE_HURT, Part::MAIDEN_FACE_HURT),
    (Part::SAMURAI_FACE_BLINK, Part::MAIDEN_FACE_BLINK),
    (Part::SAMURAI_FACE_OOPS, Part::MAIDEN_FACE_OOPS),
    (Part::SAMURAI_FACE_WIN, Part::MAIDEN_FACE_WIN),
];

const ON_GUARD: SamuraiPose = SamuraiPose {
    hips: vec2(-2.0, -80.0),
    torso: 10.0,
    head: 2.0,
    wind: 0.4,
    twist: 0.5,
    sword_arm: vec3(-14.0, -70.0, -30.0),
    free_arm: vec2(10.0, -50.0),
    near_leg: vec3(22.0, 32.0, 6.0),
    far_leg: vec3(-38.0, -4.0, 0.0),
    ..SamuraiPose::READY
};

const BRACED: SamuraiPose = SamuraiPose {
    hips: vec2(-12.0, -68.0),
    torso: 12.0,
    head: 8.0,
    twist: 1.0,
    sword_arm: vec3(-58.0, -88.0, -84.0),
    free_arm: vec2(-72.0, -84.0),
    ..SamuraiPose::READY
};

const TUCKED: SamuraiPose = SamuraiPose {
    hips: vec2(-22.0, -52.0),
    torso: 48.0,
    head: 52.0,
    wind: 1.0,
    near_leg: vec3(-86.0, 40.0, 60.0),
    far_leg: vec3(-104.0, 24.0, 40.0),
    face: Part::SAMURAI_FACE_BLINK,
    ..SamuraiPose::READY
};

/// What a hero does once the fighting has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Fighting,
    Waiting,
    Triumphant,
    Beaten,
}

/// The puppet, and how it is turned about the point on which it stands.
pub fn puppet(hero: &Fighter, mood: Mood, time: f64) -> (Puppet, Affine2) {
    let (age, breath) = (age(time, hero.since.seconds()), wave(phase(time, 0.55)));
    let still = SamuraiPose { hips: ON_GUARD.hips + vec2(0.0, 1.5 * breath), head: 2.0 + breath, ..ON_GUARD };
    let running = SamuraiPose::running(hero.walked / STRIDE_METRES);
    let rest = carrying(hero, still.lerp(running, progress(hero.velocity.length(), 0.3, 3.5)));
    let mut turn = Affine2::IDENTITY;
    let pose = match (mood, hero.state) {
        (Mood::Waiting, _) => carrying(hero, still),
        (Mood::Triumphant, _) => carrying(hero, SamuraiPose::victorious(time)),
        (_, State::Fallen) => {
            turn = turn.moved(0.0, -70.0 * hump(progress(age, 0.0, 0.45)));
            carrying(hero, SamuraiPose::THROWN.lerp(SamuraiPose::dazed(time), progress(age, 0.3, 0.5)))
        }
        (Mood::Beaten, _) => carrying(hero, SamuraiPose { face: Part::SAMURAI_FACE_OOPS, ..SamuraiPose::dazed(time) }),
        (_, State::Free | State::Asleep) => rest,
        (_, State::Guarding { .. }) => {
            let legs = BRACED.lerp(running, 0.4 * progress(hero.velocity.length(), 0.3, 2.0));
            SamuraiPose { near_leg: legs.near_leg, far_leg: legs.far_leg, weapon: rest.weapon, ..BRACED }
        }
        (_, State::Stunned { .. }) => carrying(hero, SamuraiPose::THROWN),
        (_, State::Dodging { towards, until, .. }) => {
            let through = progress(age, 0.0, until.since(hero.since).seconds() as f32);
            let way = if (towards.x < 0.0) == hero.faces_left { 360.0 } else { -360.0 };
            turn = turn.moved(0.0, MIDDLE).turned(way * ease_in_out(through)).moved(0.0, -MIDDLE);
            rest.lerp(carrying(hero, TUCKED), (2.0 * hump(through)).min(1.0))
        }
        (_, State::Attacking(attack)) if hero.kind == FighterKind::Archer => shooting(&attack, hero.facing, rest, time),
        (_, State::Attacking(attack)) => cutting(&attack, rest, time),
    };
    let mut puppet = pose.blinking(time).puppet(time);
    if hero.kind == FighterKind::Archer {
        puppet.recast(&MAIDEN);
    }
    (puppet, turn)
}

/// The archer holds her bow out, clear of her face.
fn carrying(hero: &Fighter, pose: SamuraiPose) -> SamuraiPose {
    if hero.kind == FighterKind::Samurai {
        return pose;
    }
    let free_arm = vec2(-40.0, -48.0) - pose.torso.max(0.0) * vec2(0.6, -0.5);
    SamuraiPose { free_arm, twist: 0.0, weapon: Weapon::Bow { nocked: false }, ..pose }
}

fn cutting(attack: &Attack, rest: SamuraiPose, time: f64) -> SamuraiPose {
    let ([low, lunge, high], [raised, _, fallen]) = (SamuraiPose::RISING_CUT, SamuraiPose::FALLING_CUT);
    let planted =
        |pose| SamuraiPose { hips: vec2(16.0, -60.0), near_leg: lunge.near_leg, far_leg: lunge.far_leg, ..pose };
    let [poised, spent] = match attack.strike.kind {
        MoveKind::Backcut => [SamuraiPose { sword_arm: vec3(40.0, 30.0, 100.0), ..low }, high],
        MoveKind::Cleave => [
            SamuraiPose {
                hips: vec2(-4.0, -150.0),
                torso: -14.0,
                head: -12.0,
                sword_arm: vec3(-150.0, -185.0, -135.0),
                ..raised
            },
            SamuraiPose { hips: vec2(22.0, -50.0), torso: 56.0, ..planted(fallen) },
        ],
        MoveKind::Whirl => [
            SamuraiPose { hips: vec2(-10.0, -56.0), sword_arm: vec3(88.0, 96.0, 186.0), ..SamuraiPose::READY },
            SamuraiPose {
                torso: 8.0,
                head: -4.0,
                sword_arm: vec3(-90.0, -90.0, -4.0),
                free_arm: vec2(90.0, 96.0),
                ..raised
            },
        ],
        MoveKind::Flash => [
            SamuraiPose {
                hips: vec2(-14.0, -52.0),
                torso: 48.0,
                head: 22.0,
                sword_arm: vec3(20.0, 40.0, 168.0),
                face: Part::SAMURAI_FACE_BLINK,
                ..low
            },
            SamuraiPose { torso: 58.0, head: 20.0, sword_arm: vec3(-84.0, -92.0, -6.0), ..planted(lunge) },
        ],
        _ => [
            SamuraiPose { hips: vec2(-6.0, -78.0), near_leg: ON_GUARD.near_leg, far_leg: ON_GUARD.far_leg, ..raised },
            planted(fallen),
        ],
    };
    match Beat::of(attack, time) {
        Beat::Windup(through) => rest.lerp(poised, ease_out(through)),
        Beat::Active(swung) => poised.lerp(spent, swung),
        Beat::Recovery(through) => spent.lerp(rest, ease_in_out(progress(through, 0.4, 1.0))),
    }
}

fn shooting(attack: &Attack, facing: Vec2, rest: SamuraiPose, time: f64) -> SamuraiPose {
    let beat = Beat::of(attack, time);
    let (pull, settled) = match beat {
        Beat::Windup(through) => (0.5 + 0.5 * ease_out(through), 0.0),
        Beat::Active(_) => (0.0, 0.0),
        Beat::Recovery(through) => (0.3 * through, ease_in_out(progress(through, 0.5, 1.0))),
    };
    let level = SamuraiPose::aiming((-bearing(vec2(facing.x.abs(), facing.y))).clamp(-25.0, 35.0), pull, time);
    let pose = match attack.strike.kind {
        MoveKind::Snapshot => SamuraiPose {
            hips: vec2(-8.0, -54.0),
            near_leg: vec3(4.0, 92.0, 96.0),
            far_leg: vec3(-84.0, 2.0, 0.0),
            ..level
        },
        MoveKind::Pierce => {
            let leap = SamuraiPose::FALLING_CUT[0];
            let height = if let Beat::Windup(through) = beat { 56.0 * hump(0.85 * through) } else { 0.0 };
            SamuraiPose {
                hips: level.hips - vec2(8.0, height),
                torso: -12.0,
                near_leg: leap.far_leg,
                wind: 1.0,
                ..level
            }
        }
        MoveKind::Volley => SamuraiPose::aiming(68.0, pull, time),
        MoveKind::Snare if pull > 0.4 => SamuraiPose { torso: -8.0, sword_arm: vec3(130.0, 190.0, 0.0), ..rest },
        MoveKind::Snare => {
            SamuraiPose { free_arm: vec2(40.0, -20.0), weapon: rest.weapon, ..SamuraiPose::RISING_CUT[1] }
        }
        _ => level,
    };
    if settled > 0.0 { pose.lerp(rest, settled) } else { pose }
}
