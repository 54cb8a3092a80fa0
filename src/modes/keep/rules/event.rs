use glam::Vec2;
use serde::{Serialize, Serializer};

use super::attack::Attack;
use super::kinds::{Boon, LootKind, MoveKind, Prize};
use super::snapshot::FighterSnapshot;
use crate::engine::rules::Event;
use crate::engine::rules::kinds::kinds;
use crate::engine::sim::Digest;

kinds!(
    /// The way in which a blow's target was exposed to it, which decides the damage multiplier.
    Exposure {
        Front = "front",
        Back = "back",
        Sleeper = "sleeper",
        WeakPoint = "weak_point",
    }
);

kinds!(PhaseName {
    Opening = "opening",
    Fight = "fight",
    /// A boss has been worn down to his next list of moves.
    Rage = "rage",
    Onward = "onward",
    Cleared = "cleared",
    Boon = "boon",
    TimeUp = "time_up",
    /// The harder fight behind a gate has been won.
    TrialWon = "trial_won",
    Ending = "ending",
});

/// Where `who` is `None`, the attacker is a hazard of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum KeepEvent {
    Windup {
        #[serde(serialize_with = "or_the_ground")]
        who: Option<FighterSnapshot>,
        #[serde(rename = "move")]
        kind: MoveKind,
    },
    Hit {
        #[serde(serialize_with = "or_the_ground")]
        who: Option<FighterSnapshot>,
        target: FighterSnapshot,
        #[serde(rename = "move")]
        kind: MoveKind,
        damage: u32,
        on: Exposure,
    },
    /// `damage` is what got through the guard.
    Guard {
        who: FighterSnapshot,
        damage: u32,
    },
    Parry {
        who: FighterSnapshot,
    },
    /// A blow has missed because its target was dodging.
    Dodge {
        who: FighterSnapshot,
    },
    Defeat {
        #[serde(rename = "kind")]
        who: FighterSnapshot,
        /// The velocity of the defeated fighter: to the right, up, and towards the viewer.
        blowout: [f32; 3],
    },
    /// A villager has changed sides.
    Free {
        who: FighterSnapshot,
    },
    Bell {
        who: FighterSnapshot,
    },
    Drop {
        kind: LootKind,
    },
    Pickup {
        kind: LootKind,
    },
    Expire {
        kind: LootKind,
    },
    Boon {
        kind: Boon,
    },
    /// The hero has gone through one of two gates.
    Gate {
        kind: Prize,
    },
    /// `stage` and `arena` count from 1.
    Phase {
        name: PhaseName,
        stage: u32,
        arena: u32,
    },
    #[serde(skip)]
    Feedback(Feedback),
}

/// Cues for the picture and the sound, which are neither printed nor hashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    /// A wind-up has ended.
    Swing {
        who: FighterSnapshot,
        attack: Attack,
    },
    /// A missile has landed, gone off or been stopped.
    Burst {
        kind: MoveKind,
        at: Vec2,
        radius: f32,
    },
    Roll(FighterSnapshot),
    Crash(FighterSnapshot),
    Plunge {
        who: FighterSnapshot,
        into: Vec2,
    },
    Alert(FighterSnapshot),
    Arrival(FighterSnapshot),
    Sip(FighterSnapshot),
    /// The hero has got up again.
    SecondLife(FighterSnapshot),
    Healed,
    NoEnergy,
}

fn or_the_ground<S: Serializer>(who: &Option<FighterSnapshot>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(who.map_or("ground", |who| who.kind.name()))
}

impl From<Feedback> for KeepEvent {
    fn from(feedback: Feedback) -> Self {
        Self::Feedback(feedback)
    }
}

impl Event for KeepEvent {
    fn is_gameplay(&self) -> bool {
        !matches!(self, Self::Feedback(_))
    }

    fn is_milestone(&self) -> bool {
        // No one moves in these phases, so the player does not notice the time that saving takes.
        matches!(self, Self::Phase { name: PhaseName::Opening | PhaseName::Cleared, .. })
    }

    fn digest(&self, digest: &mut Digest) {
        let serial = |who: Option<FighterSnapshot>| who.map_or(0, |who| who.serial);
        let (event, name, counts) = match *self {
            Self::Windup { who, kind } => ("windup", kind.name(), [serial(who), 0, 0]),
            Self::Hit { who, target, damage, on, .. } => ("hit", on.name(), [serial(who), target.serial, damage]),
            Self::Guard { who, damage } => ("guard", "", [who.serial, damage, 0]),
            Self::Parry { who } => ("parry", "", [who.serial, 0, 0]),
            Self::Dodge { who } => ("dodge", "", [who.serial, 0, 0]),
            Self::Defeat { who, .. } => {
                ("defeat", who.kind.name(), [who.serial, who.position.x.to_bits(), who.position.y.to_bits()])
            }
            Self::Free { who } => ("free", "", [who.serial, 0, 0]),
            Self::Bell { who } => ("bell", "", [who.serial, 0, 0]),
            Self::Drop { kind } => ("drop", kind.name(), [0; 3]),
            Self::Pickup { kind } => ("pickup", kind.name(), [0; 3]),
            Self::Expire { kind } => ("expire", kind.name(), [0; 3]),
            Self::Boon { kind } => ("boon", kind.name(), [0; 3]),
            Self::Gate { kind } => ("gate", kind.name(), [0; 3]),
            Self::Phase { name, stage, arena } => ("phase", name.name(), [stage, arena, 0]),
            Self::Feedback(_) => return,
        };
        digest.word(event);
        digest.word(name);
        counts.into_iter().for_each(|count| digest.count(count));
    }
}
