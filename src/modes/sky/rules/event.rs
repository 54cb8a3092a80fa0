use serde::Serialize;

use crate::engine::rules::Event;
use crate::engine::sim::Digest;
use crate::world::sim::{Hit, Launched, Saucer, Shot};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum SkyEvent {
    /// The sky is clear, and this round's first trial is on its way.
    Round {
        round: u32,
    },
    Trial {
        round: u32,
        trial: u32,
    },
    Launch(Launched),
    Hit(Hit),
    Miss {
        #[serde(skip)]
        shot: Shot,
        /// The multiplier that the miss reset.
        #[serde(skip)]
        multiplier: u32,
    },
    Escape {
        lives: u8,
        #[serde(skip)]
        saucer: Saucer,
    },
}

impl Event for SkyEvent {
    fn is_gameplay(&self) -> bool {
        !matches!(self, Self::Round { .. })
    }

    fn digest(&self, digest: &mut Digest) {
        match *self {
            Self::Round { .. } => {}
            Self::Trial { round, trial } => {
                digest.word("trial");
                digest.count(round);
                digest.count(trial);
            }
            Self::Launch(launched) => launched.digest(digest),
            Self::Hit(hit) => hit.digest(digest),
            Self::Miss { .. } => digest.word("miss"),
            Self::Escape { lives, .. } => {
                digest.word("escape");
                digest.count(lives.into());
            }
        }
    }
}
