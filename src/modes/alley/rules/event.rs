use serde::Serialize;

use super::kinds::SkeletonKind;
use super::kinds::State;
use super::place::Place;
use crate::engine::rules::Event;
use crate::engine::rules::kinds::kinds;
use crate::engine::sim::{Digest, Metres, Speed};

/// Skeletons, checkpoints and letters are numbered from 1, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum AlleyEvent {
    /// This event comes once the jump's height is decided: when the button is released, or has been held long enough.
    Jump {
        high: bool,
    },
    Slide,
    Stomp {
        skeleton: u32,
        chain: u32,
    },
    Skeleton {
        skeleton: u32,
        kind: SkeletonKind,
        state: State,
    },
    Throw {
        skeleton: u32,
    },
    Caught {
        by: DeathCause,
        x: Metres,
    },
    /// The courier is back at the last checkpoint. The start is checkpoint 0.
    Retry {
        checkpoint: u32,
    },
    Checkpoint {
        checkpoint: u32,
    },
    Letter {
        letter: u32,
    },
    Goal,
    /// A row of loose tiles starts to give way.
    Crack,
    Drum {
        high: bool,
    },
    /// The courier catches a rope.
    Rope,
    /// The courier takes a kite.
    Kite,
    /// The courier lights his lantern at a lamp.
    Lamp,
    /// The giant rises and gives chase.
    Giant,
    #[serde(skip)]
    Feedback(Feedback),
}

kinds! {
    DeathCause {
        Skeleton = "skeleton",
        Bone = "bone",
        Water = "water",
        Fall = "fall",
        Fire = "fire",
        Giant = "giant",
    }
}

/// Cues for the picture and the sound, which are neither printed nor hashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    TakeOff,
    Landing(Speed),
    /// The courier ran into a wall.
    Bump(Speed),
    Taunt(Place),
    Leap(Place),
    /// A thrown bone has hit a wall or reached the end of its flight.
    Clatter(Place),
    /// The lantern has a second left to burn.
    Gutter,
}

impl Event for AlleyEvent {
    fn is_gameplay(&self) -> bool {
        !matches!(self, Self::Feedback(_))
    }

    fn digest(&self, digest: &mut Digest) {
        let (name, count) = match *self {
            Self::Jump { high } => ("jump", high.into()),
            Self::Slide => ("slide", 0),
            Self::Stomp { skeleton, .. } => ("stomp", skeleton),
            Self::Skeleton { skeleton, state, .. } => (state.name(), skeleton),
            Self::Throw { skeleton } => ("throw", skeleton),
            Self::Caught { by, x } => {
                digest.real(x.0);
                (by.name(), 0)
            }
            Self::Retry { checkpoint } => ("retry", checkpoint),
            Self::Checkpoint { checkpoint } => ("checkpoint", checkpoint),
            Self::Letter { letter } => ("letter", letter),
            Self::Goal => ("goal", 0),
            Self::Crack => ("crack", 0),
            Self::Drum { high } => ("drum", high.into()),
            Self::Rope => ("rope", 0),
            Self::Kite => ("kite", 0),
            Self::Lamp => ("lamp", 0),
            Self::Giant => ("giant", 0),
            Self::Feedback(_) => return,
        };
        digest.word(name);
        digest.count(count);
    }
}
