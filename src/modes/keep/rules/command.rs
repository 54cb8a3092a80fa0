use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// The stick stays in this position until the next `Steer`.
    Steer(Tilt),
    Press(Press),
    LowerGuard,
    /// Attacks now, and goes on attacking until `LiftAttack`.
    HoldAttack,
    LiftAttack,
    /// Runs to the fighter with this serial, and strikes once.
    Pursue(u32),
    WalkTo([f32; 2]),
    /// Releases the stick and the buttons, and cancels any buffered press or tap order.
    Release,
    /// Chooses one of the three boons on offer, counted from 0.
    Choose(u8),
    /// Cuts the ending short.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Attack,
    FirstSkill,
    SecondSkill,
    Dodge,
    /// The guard stays up until `LowerGuard`.
    Guard,
}

/// The stick's position, as a direction on the ground. It is coarse, so that a trembling thumb does not fill a replay
/// with commands.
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
