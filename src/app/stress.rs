use std::ops::Range;

use serde_json::{Value, json};

use super::launch::{Launch, Player};
use super::registry::Board;
use crate::modes::{Outcome, Rank, Rules, Tally};
use crate::save::{Recorded, Replay, Verdict};
use crate::sim::{Seed, Tick, Ticks};

/// A game for `onikiri bench`.
pub struct Stress {
    pub launch: Launch,
    /// The seconds that it takes to become heavy.
    pub warm_up: f64,
}

impl Stress {
    pub(super) const SEED: Seed = Seed(1);

    /// One that no ordinary game reaches, played as a replay with figures of its own.
    pub(super) fn staged<R: Rules>(
        board: Board,
        figures: Value,
        commands: impl Iterator<Item = (Tick, R::Command)>,
        measured: Range<f64>,
    ) -> Self {
        let tally = Tally { score: 0, rank: Rank::Fail, counts: [].into() };
        let replay = Replay {
            version: Replay::VERSION,
            mode: R::NAME.into(),
            rules_version: R::VERSION,
            rules: board.card().rule_set.into(),
            seed: Self::SEED,
            figures,
            commands: commands.map(|(tick, command)| Recorded(tick, Ticks(0), json!(command))).collect(),
            result: Verdict { t: measured.end, outcome: Outcome::Stopped, hash: String::new(), tally },
        };
        let (player, limit) = (Player::Replay(replay.into()), Some(Tick::nearest(measured.end)));
        Self { launch: Launch { seed: Some(Self::SEED), player, limit, ..Launch::new(board) }, warm_up: measured.start }
    }
}
