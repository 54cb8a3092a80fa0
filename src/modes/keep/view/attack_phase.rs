//! How far an attack has got, which is what its animation follows.

use crate::engine::graphics::motion::{age, progress};
use crate::engine::sim::Tick;
use crate::modes::keep::rules::Attack;

/// However long an attack is active, its weapon crosses in this many seconds.
const SWING_SECONDS: f32 = 0.06;

/// Each phase holds its progress, from 0 to 1.
#[derive(Clone, Copy)]
pub enum AttackPhase {
    Windup(f32),
    Active(f32),
    Recovery(f32),
}

impl AttackPhase {
    pub fn of(attack: &Attack, time: f64) -> Self {
        let through =
            |from: Tick, to: Tick| (age(time, from.seconds()) / to.since(from).seconds().max(0.01) as f32).min(1.0);
        if time < attack.lands.seconds() {
            Self::Windup(through(attack.began, attack.lands))
        } else if time < attack.spent.seconds() {
            Self::Active(progress(age(time, attack.lands.seconds()), -0.01, SWING_SECONDS))
        } else {
            Self::Recovery(through(attack.spent, attack.ends))
        }
    }
}
