//! The samurai and the archer, who share a skeleton.

use glam::{Affine2, Vec2, vec2};

use super::attack_phase::AttackPhase;
use super::camera::bearing;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, age, ease_in_out, ease_out, hump, phase, progress, wave};
use crate::modes::keep::rules::{Attack, Fighter, FighterKind, MoveKind, State};
use crate::world::characters::{Puppet, SamuraiPose, Weapon, samurai_poses};

include_data!("keep/poses/heroes");

/// The ground that a pair of steps covers.
pub const STRIDE_METRES: f32 = 2.1;
const MIDDLE: f32 = -90.0;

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
    let still = SamuraiPose { hips: ON_GUARD.hips + vec2(0.0, 1.5 * breath), head: ON_GUARD.head + breath, ..ON_GUARD };
    let running = SamuraiPose::running(hero.walked / STRIDE_METRES);
    let rest = carrying(hero, still.lerp(running, progress(hero.velocity.length(), 0.3, 3.5)));
    let mut turn = Affine2::IDENTITY;
    let pose = match (mood, hero.state) {
        (Mood::Waiting, _) => carrying(hero, still),
        (Mood::Triumphant, _) => carrying(hero, SamuraiPose::victorious(time)),
        (_, State::Fallen) => {
            turn = turn.moved(0.0, -70.0 * hump(progress(age, 0.0, 0.45)));
            carrying(hero, samurai_poses::THROWN.lerp(SamuraiPose::dazed(time), progress(age, 0.3, 0.5)))
        }
        (Mood::Beaten, _) => carrying(hero, SamuraiPose { face: Part::SAMURAI_FACE_OOPS, ..SamuraiPose::dazed(time) }),
        (_, State::Free | State::Asleep) => rest,
        (_, State::Guarding { .. }) => {
            let legs = BRACED.lerp(running, 0.4 * progress(hero.velocity.length(), 0.3, 2.0));
            SamuraiPose { near_leg: legs.near_leg, far_leg: legs.far_leg, weapon: rest.weapon, ..BRACED }
        }
        (_, State::Stunned { .. }) => carrying(hero, samurai_poses::THROWN),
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
        puppet.swap_parts(MAIDEN);
    }
    (puppet, turn)
}

/// The archer holds her bow out, clear of her face.
fn carrying(hero: &Fighter, pose: SamuraiPose) -> SamuraiPose {
    if hero.kind == FighterKind::Samurai {
        return pose;
    }
    let free_arm = vec2(-40.0, -48.0) - pose.torso.max(0.0) * vec2(0.6, -0.5);
    SamuraiPose { free_arm, twist: 0.0, weapon: Weapon::Bow, ..pose }
}

fn cutting(attack: &Attack, rest: SamuraiPose, time: f64) -> SamuraiPose {
    let [poised, spent] = match attack.strike.kind {
        MoveKind::Backcut => BACKCUT,
        MoveKind::Cleave => CLEAVE,
        MoveKind::Whirl => WHIRL,
        MoveKind::Flash => FLASH,
        _ => CUT,
    };
    match AttackPhase::of(attack, time) {
        AttackPhase::Windup(through) => rest.lerp(poised, ease_out(through)),
        AttackPhase::Active(swung) => poised.lerp(spent, swung),
        AttackPhase::Recovery(through) => spent.lerp(rest, ease_in_out(progress(through, 0.4, 1.0))),
    }
}

fn shooting(attack: &Attack, facing: Vec2, rest: SamuraiPose, time: f64) -> SamuraiPose {
    let beat = AttackPhase::of(attack, time);
    let (pull, settled) = match beat {
        AttackPhase::Windup(through) => (0.5 + 0.5 * ease_out(through), 0.0),
        AttackPhase::Active(_) => (0.0, 0.0),
        AttackPhase::Recovery(through) => (0.3 * through, ease_in_out(progress(through, 0.5, 1.0))),
    };
    let level = SamuraiPose::aiming((-bearing(vec2(facing.x.abs(), facing.y))).clamp(-25.0, 35.0), pull, time);
    let pose = match attack.strike.kind {
        MoveKind::Snapshot => {
            SamuraiPose { hips: SNAPSHOT.hips, near_leg: SNAPSHOT.near_leg, far_leg: SNAPSHOT.far_leg, ..level }
        }
        MoveKind::Pierce => {
            let height = if let AttackPhase::Windup(through) = beat { 56.0 * hump(0.85 * through) } else { 0.0 };
            let hips = level.hips + PIERCE.hips - samurai_poses::AIMING.hips - vec2(0.0, height);
            SamuraiPose { hips, torso: PIERCE.torso, near_leg: PIERCE.near_leg, wind: PIERCE.wind, ..level }
        }
        MoveKind::Volley => SamuraiPose::aiming(68.0, pull, time),
        MoveKind::Snare if pull > 0.4 => {
            SamuraiPose { torso: SNARE_RAISED.torso, sword_arm: SNARE_RAISED.sword_arm, ..rest }
        }
        MoveKind::Snare => SNARE_THROWN,
        _ => level,
    };
    if settled > 0.0 { pose.lerp(rest, settled) } else { pose }
}
