use glam::Vec2;
use serde::Serialize;

use super::Cell;
use super::command::Refusal;
use super::kinds::{FoeKind, Fork, Power, PropKind, TowerKind};
use crate::engine::rules::Event;
use crate::engine::sim::Digest;

/// Where a foe was when an event happened, so that the view can draw the event there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoeSnapshot {
    pub serial: u32,
    pub position: Vec2,
    pub faces_left: bool,
    pub is_cut_down: bool,
}

/// `coins` is what was paid or gained. Tiers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum ShrineEvent {
    Round {
        round: u32,
        coins: u32,
    },
    Build {
        kind: TowerKind,
        cell: Cell,
        coins: u32,
    },
    Upgrade {
        kind: TowerKind,
        cell: Cell,
        tier: u32,
        coins: u32,
    },
    Fork {
        kind: Fork,
        cell: Cell,
        coins: u32,
    },
    /// The samurai's cut has landed.
    Cut {
        cell: Cell,
        struck: u32,
        felled: u32,
    },
    Ward {
        cell: Cell,
    },
    Repair {
        kind: TowerKind,
        cell: Cell,
        coins: u32,
    },
    Sell {
        kind: TowerKind,
        cell: Cell,
        coins: u32,
    },
    Kill {
        kind: FoeKind,
        coins: u32,
        #[serde(skip)]
        foe: FoeSnapshot,
    },
    Leak {
        kind: FoeKind,
        lives: u32,
    },
    /// A tower has been broken down.
    Wreck {
        kind: TowerKind,
        cell: Cell,
    },
    Clear {
        kind: PropKind,
        cell: Cell,
        coins: u32,
    },
    Enrage {
        kind: FoeKind,
        #[serde(skip)]
        foe: FoeSnapshot,
    },
    #[serde(skip)]
    Feedback(Feedback),
}

/// Cues for the picture and the sound, which are neither printed nor hashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    Refused(Refusal),
    Marked,
    /// The field is clear, and there is another round to come.
    RoundOver,
    Arrival {
        kind: FoeKind,
        gate: Cell,
        is_new: bool,
    },
    Attack {
        kind: TowerKind,
        cell: Cell,
    },
    /// The samurai is on his way.
    Summoned {
        cell: Cell,
    },
    Charged(Power),
    /// A thunder drum's beat has stopped the foes around it.
    Thunder {
        cell: Cell,
    },
    Blast {
        fork: Option<Fork>,
        at: Vec2,
        radius: f32,
    },
    /// An arrow has struck armour.
    Glance {
        at: Vec2,
    },
    Smash {
        cell: Cell,
        by: FoeKind,
    },
    Healing {
        at: Vec2,
        radius: f32,
    },
}

impl From<Feedback> for ShrineEvent {
    fn from(feedback: Feedback) -> Self {
        Self::Feedback(feedback)
    }
}

impl Event for ShrineEvent {
    fn is_gameplay(&self) -> bool {
        !matches!(self, Self::Feedback(_))
    }

    fn is_milestone(&self) -> bool {
        matches!(self, Self::Round { .. } | Self::Feedback(Feedback::RoundOver))
    }

    fn digest(&self, digest: &mut Digest) {
        let nowhere = Cell::default();
        let (event, kind, cell, counts) = match *self {
            Self::Round { round, coins } => ("round", "", nowhere, [round, coins]),
            Self::Build { kind, cell, coins } => ("build", kind.name(), cell, [coins, 0]),
            Self::Upgrade { kind, cell, tier, coins } => ("upgrade", kind.name(), cell, [coins, tier]),
            Self::Fork { kind, cell, coins } => ("fork", kind.name(), cell, [coins, 0]),
            Self::Cut { cell, struck, felled } => ("cut", "", cell, [struck, felled]),
            Self::Ward { cell } => ("ward", "", cell, [0, 0]),
            Self::Repair { kind, cell, coins } => ("repair", kind.name(), cell, [coins, 0]),
            Self::Sell { kind, cell, coins } => ("sell", kind.name(), cell, [coins, 0]),
            Self::Kill { kind, coins, foe } => ("kill", kind.name(), Cell::at(foe.position), [coins, foe.serial]),
            Self::Leak { kind, lives } => ("leak", kind.name(), nowhere, [lives, 0]),
            Self::Wreck { kind, cell } => ("wreck", kind.name(), cell, [0, 0]),
            Self::Clear { kind, cell, coins } => ("clear", kind.name(), cell, [coins, 0]),
            Self::Enrage { kind, foe } => ("enrage", kind.name(), Cell::at(foe.position), [foe.serial, 0]),
            Self::Feedback(_) => return,
        };
        digest.word(event);
        digest.word(kind);
        [cell.0 as u32, cell.1 as u32].into_iter().chain(counts).for_each(|count| digest.count(count));
    }
}
