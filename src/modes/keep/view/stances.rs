//! How foes and villagers stand, walk and make each move. Angles are as in `cast`, and a weapon points up at zero.

use glam::{FloatExt, Vec2, vec2};

use super::builds::Build;
use super::fighters::Beat;
use crate::engine::graphics::motion::{age, cycle, ease_out, hump, phase, progress, wave};
use crate::modes::keep::rules::{Action, Fighter, MoveKind, State, Stun};
use crate::world::cast::SCAMPER;

#[derive(Clone, Copy)]
pub struct Stance {
    /// From where they are when it stands, in their own heights.
    pub hips: Vec2,
    pub torso: f32,
    pub head: f32,
    /// The near arm, and its weapon.
    pub arm: Vec2,
    /// From 0, with that shoulder back, to 1, with it thrown forward.
    pub twist: f32,
    pub far_arm: f32,
    pub legs: [Vec2; 2],
    pub face: Face,
    pub is_armed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Grim,
    Roar,
    Hurt,
    Out,
    Asleep,
}

const STANDING: Stance = Stance {
    hips: vec2(0.0, 0.03),
    torso: 5.0,
    head: 0.0,
    arm: Vec2::ZERO,
    twist: 0.0,
    far_arm: -32.0,
    legs: [vec2(14.0, 10.0), vec2(-20.0, 0.0)],
    face: Face::Grim,
    is_armed: true,
};

/// Leaning back from a blow that it is about to give, and stretched out after giving it.
const REARING: Stance = Stance {
    hips: vec2(-0.16, 0.06),
    torso: -18.0,
    head: -8.0,
    far_arm: -85.0,
    legs: [vec2(8.0, 40.0), vec2(-48.0, -20.0)],
    face: Face::Roar,
    ..STANDING
};
const LUNGING: Stance = Stance {
    hips: vec2(0.3, 0.2),
    torso: 32.0,
    head: 14.0,
    twist: 1.0,
    far_arm: 50.0,
    legs: [vec2(58.0, 70.0), vec2(-70.0, -6.0)],
    face: Face::Roar,
    ..STANDING
};
const CROUCHING: Stance =
    Stance { hips: vec2(-0.2, 0.24), torso: 22.0, head: 8.0, legs: [vec2(10.0, 76.0), vec2(-68.0, 8.0)], ..REARING };
const SITTING: Stance = Stance {
    hips: vec2(0.0, 0.62),
    arm: vec2(24.0, -80.0),
    far_arm: -16.0,
    legs: [vec2(-78.0, -84.0), vec2(-92.0, -78.0)],
    ..STANDING
};
const REELING: Stance = Stance {
    hips: vec2(-0.2, 0.05),
    torso: -24.0,
    head: -20.0,
    arm: vec2(80.0, -70.0),
    far_arm: -110.0,
    face: Face::Hurt,
    ..REARING
};

impl Stance {
    pub fn of(fighter: &Fighter, build: &Build, time: f64) -> Self {
        let (age, own_time) = (age(time, fighter.since.seconds()), time + 0.37 * f64::from(fighter.serial));
        let (breath, rest) = (wave(phase(own_time, 0.6)), Self::at_ease(fighter, build, own_time));
        match fighter.state {
            State::Asleep => {
                Self { torso: 4.0 + 3.0 * breath, head: 20.0 + 4.0 * breath, face: Face::Asleep, ..SITTING }
            }
            State::Free | State::Fallen => rest,
            State::Guarding { .. } => Self { torso: 14.0, far_arm: -74.0, hips: rest.hips + vec2(-0.05, 0.08), ..rest },
            State::Dodging { .. } => {
                Self { hips: vec2(0.0, -0.6 * hump(progress(age, 0.0, 0.3))), arm: build.carry, ..CROUCHING }
            }
            State::Attacking(attack) => {
                let [poised, spent] = Self::of_move(attack.strike.kind, time);
                match Beat::of(&attack, time) {
                    Beat::Windup(through) => {
                        let tremble = 3.0 * wave(phase(time, 14.0)) * progress(through, 0.5, 1.0);
                        let stance = rest.lerp(poised, ease_out(progress(through, 0.0, 0.55)));
                        Self { arm: stance.arm + tremble, face: poised.face, ..stance }
                    }
                    Beat::Active(_) if attack.is_a_rush => Self { legs: scamper(phase(time, 5.0), 1.0), ..spent },
                    Beat::Active(swung) => poised.lerp(spent, swung),
                    Beat::Recovery(through) => spent.unwound().lerp(rest, progress(through, 0.55, 1.0)),
                }
            }
            State::Stunned { cause: Stun::Hit, until } => {
                REELING.lerp(rest, progress(age, 0.12, until.since(fighter.since).seconds() as f32 + 0.1).powi(2))
            }
            State::Stunned { cause: Stun::Staggered | Stun::Snared, .. } => {
                let sway = wave(phase(time, 1.3));
                Self {
                    torso: -10.0 + 8.0 * sway,
                    head: -12.0 * sway,
                    arm: vec2(30.0, -100.0),
                    far_arm: 10.0,
                    ..REELING
                }
            }
            State::Stunned { cause: Stun::Dazed, .. } => {
                let sway = wave(phase(time, 0.8));
                let sat = Self { torso: -9.0 + 3.0 * sway, head: 8.0 * sway, face: Face::Hurt, ..SITTING };
                REELING.lerp(sat, ease_out(progress(age, 0.1, 0.45)))
            }
            State::Stunned { cause: Stun::Roaring, .. } => rest.lerp(Self::roaring(time), progress(age, 0.0, 0.15)),
        }
    }

    pub fn standing(build: &Build) -> Self {
        Self { arm: build.carry, ..STANDING }
    }

    pub fn landing(build: &Build) -> Self {
        Self { arm: build.carry, face: Face::Grim, ..CROUCHING }
    }

    pub fn roaring(time: f64) -> Self {
        let shudder = 2.5 * wave(phase(time, 11.0));
        Self {
            torso: -9.0,
            head: -12.0 + shudder,
            arm: vec2(128.0 + shudder, -14.0),
            far_arm: -128.0,
            face: Face::Roar,
            ..STANDING
        }
    }

    pub fn cheering(time: f64) -> Self {
        let hop = wave(phase(time, 1.8)).abs();
        Self {
            hips: vec2(0.0, -0.35 * hop),
            head: -8.0,
            arm: vec2(120.0 + 25.0 * hop, -20.0),
            far_arm: -130.0,
            ..STANDING
        }
    }

    /// Knocked out in mid-air, with its limbs flung about.
    pub fn flying(flail: f32) -> Self {
        let [a, b, c] = [0.0, 0.3, 0.6].map(|lag| wave(flail - lag));
        let legs = [vec2(42.0 + 26.0 * a, 74.0 + 26.0 * b), vec2(-48.0 + 36.0 * c, 42.0 * c)];
        Self {
            torso: 10.0 * a,
            head: 16.0 * b,
            arm: vec2(86.0 + 28.0 * c, 0.0),
            far_arm: -84.0 + 30.0 * b,
            legs,
            face: Face::Out,
            ..STANDING
        }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            hips: self.hips.lerp(other.hips, share),
            torso: self.torso.lerp(other.torso, share),
            head: self.head.lerp(other.head, share),
            arm: self.arm.lerp(other.arm, share),
            twist: self.twist.lerp(other.twist, share),
            far_arm: self.far_arm.lerp(other.far_arm, share),
            legs: [0, 1].map(|leg| self.legs[leg].lerp(other.legs[leg], share)),
            ..if share < 0.5 { self } else { other }
        }
    }

    /// Standing or walking.
    fn at_ease(fighter: &Fighter, build: &Build, time: f64) -> Self {
        let (pace, breath) = (progress(fighter.velocity.length(), 0.0, 2.6), wave(phase(time, 0.6)));
        let is_backing = (fighter.velocity.x < 0.0) != fighter.faces_left;
        let stride = fighter.walked * 40.0 / build.skeleton.hip_height * if is_backing { -1.0 } else { 1.0 };
        let (swing, nod) = (wave(stride + 0.25) * pace, wave(phase(time, 2.2)));
        let stance = Self {
            hips: vec2(0.0, 0.03 + 0.02 * breath - 0.08 * pace * wave(2.0 * stride + 0.3)),
            torso: 5.0 + 10.0 * pace,
            head: 2.0 * breath + 3.0 * swing,
            arm: build.carry + 2.0 * breath + 9.0 * swing,
            far_arm: -32.0 - 22.0 * swing,
            legs: scamper(stride, 0.75 * pace),
            ..STANDING
        };
        match fighter.ai.action {
            Action::Fleeing => {
                Self { face: Face::Hurt, arm: vec2(130.0, -30.0), far_arm: -130.0 + 25.0 * swing, ..stance }
            }
            Action::Chatting => Self { head: 6.0 * nod, far_arm: -70.0 + 18.0 * nod, ..stance },
            _ => stance,
        }
    }

    /// At the height of its wind-up, and at the end of its blow. An arm beyond 180 has gone over the top.
    fn of_move(kind: MoveKind, time: f64) -> [Self; 2] {
        let armed = |arm, weapon, base: Self| Self { arm: vec2(arm, weapon), ..base };
        let emptied = |arm, base: Self| Self { is_armed: false, ..armed(arm, 0.0, base) };
        let paw = wave(phase(time, 3.5));
        let pawing = Self {
            torso: 40.0,
            head: 26.0,
            legs: [vec2(30.0 + 34.0 * paw, 80.0 + 20.0 * paw), CROUCHING.legs[1]],
            ..CROUCHING
        };
        let aloft = Self { hips: vec2(0.0, -0.1), far_arm: -150.0, legs: STANDING.legs, ..REARING };
        match kind {
            MoveKind::Jab => [armed(100.0, 88.0, Self { far_arm: -20.0, ..CROUCHING }), armed(-84.0, 92.0, LUNGING)],
            MoveKind::Pelt => [armed(105.0, -30.0, CROUCHING), emptied(-90.0, LUNGING)],
            MoveKind::Lob => {
                [armed(150.0, -20.0, Self { torso: -34.0, ..aloft }), emptied(235.0, Self { torso: 16.0, ..LUNGING })]
            }
            MoveKind::Charge | MoveKind::Gore => [
                armed(70.0, -70.0, Self { far_arm: 30.0, ..pawing }),
                armed(96.0, -80.0, Self { torso: 52.0, head: 36.0, twist: 0.0, ..LUNGING }),
            ],
            MoveKind::Sweep => [armed(96.0, -84.0, CROUCHING), armed(-70.0, 96.0, LUNGING)],
            MoveKind::Backsweep => [
                armed(20.0, 150.0, Self { twist: 0.6, ..CROUCHING }),
                armed(-135.0, 18.0, Self { torso: 4.0, head: -8.0, ..LUNGING }),
            ],
            MoveKind::Lunge => [
                armed(112.0, 90.0, Self { torso: 4.0, ..REARING }),
                armed(-80.0, 90.0, Self { torso: 42.0, ..LUNGING }),
            ],
            MoveKind::Maul => [armed(92.0, -92.0, REARING), armed(-62.0, 84.0, LUNGING)],
            MoveKind::Quake => [
                armed(172.0, -32.0, Self { hips: vec2(0.0, -0.75), legs: CROUCHING.legs, ..aloft }),
                armed(312.0, 104.0, Self { hips: vec2(0.3, 0.34), torso: 44.0, ..LUNGING }),
            ],
            MoveKind::Firefall => [
                armed(60.0, -40.0, Self { far_arm: 20.0, ..CROUCHING }),
                armed(168.0, 4.0, Self { head: -20.0, ..aloft }),
            ],
            MoveKind::Cyclone => [
                armed(-60.0, 120.0, Self { twist: 1.0, ..CROUCHING }),
                armed(92.0, -90.0, Self { torso: -6.0, ..REARING }),
            ],
            MoveKind::Hoe => [armed(140.0, -24.0, aloft), armed(305.0, 100.0, LUNGING)],
            _ => [
                armed(142.0, -14.0, Self { hips: vec2(-0.16, -0.08), torso: -24.0, ..REARING }),
                armed(296.0, 112.0, LUNGING),
            ],
        }
    }

    /// The same stance, from which the arm drops back to rest rather than going back over the top.
    fn unwound(self) -> Self {
        Self { arm: self.arm - if self.arm.x > 180.0 { vec2(360.0, 0.0) } else { Vec2::ZERO }, ..self }
    }
}

fn scamper(stride: f32, vigour: f32) -> [Vec2; 2] {
    [0, 1].map(|leg| STANDING.legs[leg].lerp(cycle(&SCAMPER, stride + 0.5 * leg as f32), vigour))
}
