//! Chooses the stance of a foe or a villager, and adds motion to it.

use glam::{FloatExt, Vec2, vec2};

use super::attack_phase::AttackPhase;
use super::builds::Build;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{age, cycle, ease_out, hump, phase, progress, wave};
use crate::modes::keep::rules::{Action, Fighter, FighterKind, MoveKind, State, Stun};
use crate::world::characters::{SCAMPER, blend};

include_data!("keep/poses/stances");

impl Stance {
    pub fn of(fighter: &Fighter, build: &Build, time: f64) -> Self {
        let (age, own_time) = (age(time, fighter.since.seconds()), time + 0.37 * f64::from(fighter.serial));
        let (breath, rest) = (wave(phase(own_time, 0.6)), Self::at_ease(fighter, build, own_time));
        match fighter.state {
            State::Asleep => Self { torso: ASLEEP.torso + 3.0 * breath, head: ASLEEP.head + 4.0 * breath, ..ASLEEP },
            State::Free | State::Fallen => rest,
            State::Guarding { .. } => Self {
                torso: GUARDING.torso,
                far_arm: GUARDING.far_arm,
                hips: rest.hips + GUARDING.hips - STANDING.hips,
                ..rest
            },
            State::Dodging { .. } => {
                Self { hips: vec2(0.0, -0.6 * hump(progress(age, 0.0, 0.3))), arm: build.carry, ..CROUCHING }
            }
            State::Attacking(attack) => {
                let [poised, spent] = Self::of_move(attack.strike.kind, time);
                match AttackPhase::of(&attack, time) {
                    AttackPhase::Windup(through) => {
                        let tremble = 3.0 * wave(phase(time, 14.0)) * progress(through, 0.5, 1.0);
                        let stance = rest.lerp(poised, ease_out(progress(through, 0.0, 0.55)));
                        Self { arm: stance.arm + tremble, face: poised.face, ..stance }
                    }
                    AttackPhase::Active(_) if attack.is_a_rush && fighter.kind != FighterKind::Tengu => {
                        Self { legs: scamper(phase(time, 5.0), 1.0), ..spent }
                    }
                    AttackPhase::Active(swung) => poised.lerp(spent, swung),
                    AttackPhase::Recovery(through) => spent.unwound().lerp(rest, progress(through, 0.55, 1.0)),
                }
            }
            State::Stunned { cause: Stun::Hit, until } => {
                REELING.lerp(rest, progress(age, 0.12, until.since(fighter.since).seconds() as f32 + 0.1).powi(2))
            }
            State::Stunned { cause: Stun::Staggered | Stun::Snared, .. } => {
                let sway = wave(phase(time, 1.3));
                Self { torso: STAGGERED.torso + 8.0 * sway, head: STAGGERED.head - 12.0 * sway, ..STAGGERED }
            }
            State::Stunned { cause: Stun::Dazed, .. } => {
                REELING.lerp(Self::dazed(time), ease_out(progress(age, 0.1, 0.45)))
            }
            State::Stunned { cause: Stun::Roaring, .. } => rest.lerp(Self::roaring(time), progress(age, 0.0, 0.15)),
        }
    }

    pub fn standing(build: &Build) -> Self {
        Self { arm: build.carry, ..STANDING }
    }

    pub fn dazed(time: f64) -> Self {
        let sway = wave(phase(time, 0.8));
        Self { torso: DAZED.torso + 3.0 * sway, head: DAZED.head + 8.0 * sway, ..DAZED }
    }

    /// With both arms in the air, in fright or in joy.
    pub fn running(face: Face, time: f64) -> Self {
        Self { legs: scamper(phase(time, 3.2), 0.9), face, is_armed: false, ..FLEEING }
    }

    pub fn landing(build: &Build) -> Self {
        Self { arm: build.carry, face: Face::Grim, ..CROUCHING }
    }

    pub fn roaring(time: f64) -> Self {
        let shudder = 2.5 * wave(phase(time, 11.0));
        Self { head: ROARING.head + shudder, arm: ROARING.arm + vec2(shudder, 0.0), ..ROARING }
    }

    pub fn cheering(time: f64) -> Self {
        let hop = wave(phase(time, 1.8)).abs();
        Self { hips: CHEERING.hips + vec2(0.0, -0.35 * hop), arm: CHEERING.arm + vec2(25.0 * hop, 0.0), ..CHEERING }
    }

    /// The fighter has been knocked into the air, with its limbs flung about.
    pub fn flying(flail: f32) -> Self {
        let [a, b, c] = [0.0, 0.3, 0.6].map(|lag| wave(flail - lag));
        let legs = [FLYING.legs[0] + 26.0 * vec2(a, b), FLYING.legs[1] + vec2(36.0, 42.0) * c];
        Self {
            torso: FLYING.torso + 10.0 * a,
            head: FLYING.head + 16.0 * b,
            arm: FLYING.arm + vec2(28.0 * c, 0.0),
            far_arm: FLYING.far_arm + 30.0 * b,
            legs,
            ..FLYING
        }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        let legs = [0, 1].map(|leg| self.legs[leg].lerp(other.legs[leg], share));
        Self { legs, ..blend!(self, other, share, [hips, torso, head, arm, twist, far_arm]) }
    }

    /// The stance of a fighter who is standing or walking.
    fn at_ease(fighter: &Fighter, build: &Build, time: f64) -> Self {
        let (pace, breath) = (progress(fighter.velocity.length(), 0.0, 2.6), wave(phase(time, 0.6)));
        let is_backing = (fighter.velocity.x < 0.0) != fighter.faces_left;
        let stride = fighter.walked * 40.0 / build.skeleton.hip_height * if is_backing { -1.0 } else { 1.0 };
        let (swing, nod) = (wave(stride + 0.25) * pace, wave(phase(time, 2.2)));
        let stance = Self {
            hips: STANDING.hips + vec2(0.0, 0.02 * breath - 0.08 * pace * wave(2.0 * stride + 0.3)),
            torso: STANDING.torso + 10.0 * pace,
            head: STANDING.head + 2.0 * breath + 3.0 * swing,
            arm: build.carry + 2.0 * breath + 9.0 * swing,
            far_arm: STANDING.far_arm - 22.0 * swing,
            legs: scamper(stride, 0.75 * pace),
            ..STANDING
        };
        match fighter.ai.action {
            Action::Fleeing => {
                Self { face: FLEEING.face, arm: FLEEING.arm, far_arm: FLEEING.far_arm + 25.0 * swing, ..stance }
            }
            Action::Chatting => {
                Self { head: CHATTING.head + 6.0 * nod, far_arm: CHATTING.far_arm + 18.0 * nod, ..stance }
            }
            _ => stance,
        }
    }

    /// The stances at the height of the wind-up and at the end of the blow.
    fn of_move(kind: MoveKind, time: f64) -> Move {
        match kind {
            MoveKind::Jab => JAB,
            MoveKind::Pelt => PELT,
            MoveKind::Lob => LOB,
            MoveKind::Charge | MoveKind::Gore => {
                let [mut poised, spent] = CHARGE;
                poised.legs[0] += vec2(34.0, 20.0) * wave(phase(time, 3.5));
                [poised, spent]
            }
            MoveKind::Sweep => SWEEP,
            MoveKind::Backsweep => BACKSWEEP,
            MoveKind::Lunge => LUNGE,
            MoveKind::Maul => MAUL,
            MoveKind::Quake => QUAKE,
            MoveKind::Firefall => FIREFALL,
            MoveKind::Cyclone => CYCLONE,
            MoveKind::Hoe => HOE,
            MoveKind::Gale => GALE,
            MoveKind::Quills => QUILLS,
            MoveKind::Hook => HOOK,
            MoveKind::Crush => CRUSH,
            MoveKind::Flail => FLAIL,
            MoveKind::Cages => CAGES,
            MoveKind::Swoop | MoveKind::Backswoop => SWOOP,
            _ => BASH,
        }
    }

    /// The same stance, from which the arm drops back to rest rather than going back over the top.
    fn unwound(self) -> Self {
        Self { arm: self.arm - if self.arm.x > 180.0 { vec2(360.0, 0.0) } else { Vec2::ZERO }, ..self }
    }
}

fn scamper(stride: f32, vigour: f32) -> [Vec2; 2] {
    [0, 1].map(|leg| STANDING.legs[leg].lerp(cycle(SCAMPER, stride + 0.5 * leg as f32), vigour))
}
