use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Holds until the next.
    Steer(Tilt),
    Press(Press),
    LowerGuard,
    /// Attacks now, and goes on attacking until it is lifted.
    HoldAttack,
    LiftAttack,
    /// Runs to the fighter with this serial, and strikes once.
    Pursue(u32),
    WalkTo([f32; 2]),
    /// Lets go of the stick and the buttons, and forgets whatever was waiting to be done.
    Release,
    /// One of the three boons on offer, from 0.
    Choose(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Attack,
    FirstSkill,
    SecondSkill,
    Dodge,
    /// It stays up until it is lowered.
    Guard,
}

/// A push on the stick, along the ground. It is coarse, so that a trembling thumb does not fill a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tilt(i8, i8);

impl Tilt {
    const FULL: f32 = 10.0;

    /// A `push` of length 1 is full speed.
    pub fn of(push: Vec2) -> Self {
        // Rounding must not take a full push below full speed.
        let steps = (push.clamp_length_max(1.0) * (Self::FULL + 0.7)).round();
        Self(steps.x as i8, steps.y as i8)
    }

    pub fn push(self) -> Vec2 {
        (vec2(self.0.into(), self.1.into()) / Self::FULL).clamp_length_max(1.0)
    }
}
