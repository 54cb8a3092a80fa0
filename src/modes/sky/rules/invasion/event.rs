use glam::Vec2;
use serde::Serialize;

use super::kinds::{Kind, MountKind, Power};
use super::raider::{Doom, Raider};
use crate::engine::rules::Event;
use crate::engine::rules::kinds::kinds;
use crate::engine::sim::{Degrees, Digest, Speed};

kinds!(ShipNews {
    Arrives = "arrives",
    Hit = "hit",
    Falls = "falls",
});

/// Places are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum InvasionEvent {
    Round {
        round: u32,
    },
    Wave {
        round: u32,
        wave: u32,
    },
    Launch {
        kind: Kind,
        speed: Speed,
        angle: Degrees,
        #[serde(skip)]
        place: Vec2,
    },
    /// The samurai shoots, whatever comes of it.
    Arrow {
        #[serde(skip)]
        place: Vec2,
    },
    Rocket {
        #[serde(skip)]
        place: Vec2,
    },
    Hit {
        kind: Kind,
        points: u32,
        chain: u32,
        #[serde(skip)]
        raider: Raider,
        #[serde(skip)]
        doom: Doom,
    },
    /// A tap breaks a shield.
    Shield {
        #[serde(skip)]
        place: Vec2,
    },
    Miss {
        #[serde(skip)]
        place: Vec2,
        /// The multiplier that the miss reset.
        #[serde(skip)]
        multiplier: u32,
    },
    /// A tap burns a wish lantern.
    Burn {
        lives: u8,
        #[serde(skip)]
        place: Vec2,
    },
    Escape {
        kind: Kind,
        lives: u8,
        #[serde(skip)]
        raider: Raider,
    },
    /// An abductor begins to lift its villager.
    Beam {
        #[serde(skip)]
        place: Vec2,
    },
    Rescue {
        rescues: u32,
        lives: u8,
        #[serde(skip)]
        gives_a_life: bool,
    },
    Power {
        power: Power,
        #[serde(skip)]
        place: Vec2,
    },
    Opens {
        mount: MountKind,
        #[serde(skip)]
        place: Vec2,
    },
    Mothership {
        ship: usize,
        state: ShipNews,
        health: u16,
        damage: u16,
        points: u32,
        #[serde(skip)]
        place: Vec2,
    },
    /// The last round of the story is won.
    Dawn,
}

impl Event for InvasionEvent {
    fn is_gameplay(&self) -> bool {
        use InvasionEvent::{Arrow, Beam, Opens, Rocket, Round};
        !matches!(self, Round { .. } | Arrow { .. } | Rocket { .. } | Beam { .. } | Opens { .. })
    }

    fn digest(&self, digest: &mut Digest) {
        let mut add = |words: &[&str], counts: &[u32]| {
            words.iter().for_each(|word| digest.word(word));
            counts.iter().for_each(|&count| digest.count(count));
        };
        match *self {
            Self::Round { .. } | Self::Arrow { .. } | Self::Rocket { .. } | Self::Beam { .. } | Self::Opens { .. } => {}
            Self::Wave { round, wave } => add(&["wave"], &[round, wave]),
            Self::Launch { kind, place, .. } => add(&["launch", kind.name()], &place.to_array().map(f32::to_bits)),
            Self::Hit { kind, points, chain, .. } => add(&["hit", kind.name()], &[points, chain]),
            Self::Shield { .. } => add(&["shield"], &[]),
            Self::Miss { .. } => add(&["miss"], &[]),
            Self::Burn { lives, .. } => add(&["burn"], &[lives.into()]),
            Self::Escape { kind, lives, .. } => add(&["escape", kind.name()], &[lives.into()]),
            Self::Rescue { rescues, lives, .. } => add(&["rescue"], &[rescues, lives.into()]),
            Self::Power { power, .. } => add(&["power", power.name()], &[]),
            Self::Mothership { state, health, points, .. } => {
                add(&["mothership", state.name()], &[health.into(), points])
            }
            Self::Dawn => add(&["dawn"], &[]),
        }
    }
}

impl InvasionEvent {
    pub(super) fn launch(kind: Kind, place: Vec2, velocity: Vec2) -> Self {
        // Adding zero turns a negative zero into a plain one.
        let rounded = |value: f32| (f64::from(value) * 100.0).round() / 100.0 + 0.0;
        let (speed, angle) = (rounded(velocity.length()), rounded(velocity.to_angle().to_degrees()));
        Self::Launch { kind, speed: Speed(speed), angle: Degrees(angle), place }
    }
}
