//! The best games of one rule set.

use serde::{Deserialize, Serialize};

use super::settings::GameSpeed;
use crate::engine::rules::Tally;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreBoard {
    /// How many games have been played, including those that are not among the best.
    pub runs: u32,
    pub top: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The player's own day, as `2026-12-25`.
    pub date: String,
    /// The slowest speed at which any of the game was played.
    #[serde(default, skip_serializing_if = "GameSpeed::is_full")]
    pub speed: GameSpeed,
    #[serde(flatten)]
    pub tally: Tally,
}

/// How a game compares with those before it on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The game's index on the board, if it is among the best.
    pub row: Option<usize>,
    pub previous_best: u32,
}

impl ScoreBoard {
    pub const LENGTH: usize = 10;

    pub fn best(&self) -> Option<u32> {
        self.top.iter().map(|entry| entry.tally.score).max()
    }

    /// The best of the runs at full speed, or of those that were slowed.
    pub fn best_at(&self, speed: GameSpeed) -> Option<&Entry> {
        self.top.iter().find(|entry| entry.speed.is_full() == speed.is_full())
    }

    /// Of two equal scores, the earlier stays ahead.
    pub(super) fn record(&mut self, entry: Entry) -> Placing {
        let previous_best = self.best().unwrap_or(0);
        let row = self.top.iter().take_while(|kept| kept.tally.score >= entry.tally.score).count();
        self.runs = self.runs.saturating_add(1);
        self.top.insert(row, entry);
        self.top.truncate(Self::LENGTH);
        Placing { row: (row < Self::LENGTH).then_some(row), previous_best }
    }

    pub(super) fn withdraw(&mut self, entry: &Entry) {
        self.runs = self.runs.saturating_sub(1);
        if let Some(row) = self.top.iter().rposition(|kept| kept == entry) {
            self.top.remove(row);
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::engine::rules::Rank;

    pub fn entry(score: u32) -> Entry {
        Entry {
            date: "2026-01-02".into(),
            speed: GameSpeed::FULL,
            tally: Tally { score, rank: Rank::Pass, counts: [("kills".into(), 7)].into() },
        }
    }

    #[test]
    fn a_board_keeps_its_ten_best_and_counts_every_run() {
        let mut board = ScoreBoard::default();
        let rows = [50, 10, 90, 20, 30, 40, 60, 70, 80, 100, 10, 55, 100].map(|score| board.record(entry(score)).row);
        assert_eq!(rows[9..], [Some(0), None, Some(5), Some(1)]);
        let scores: Vec<_> = board.top.iter().map(|entry| entry.tally.score).collect();
        assert_eq!((board.runs, scores), (13, vec![100, 100, 90, 80, 70, 60, 55, 50, 40, 30]));
    }
}
