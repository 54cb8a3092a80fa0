use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::settings::{GameSpeed, Settings, is_default};
use crate::engine::rules::{Finish, Tally};

/// The rule set whose seed is the date.
pub const DAILY: &str = "daily";
/// More than anyone has windows and waiting games.
const MOST_REMEMBERED: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub(super) version: u32,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub modes: BTreeMap<String, Progress>,
    /// A run as it stood when the game went to the background, where it may be killed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<ScoredGame>,
    /// The latest games on the boards that may yet go on in another window, and so be scored again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scored: Vec<ScoredGame>,
    /// The names of those that have been met.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub goals: BTreeSet<String>,
    /// How many had been met when the outfit was last looked at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goals_seen: u8,
}

/// Tells one game from another that has the same seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredGame {
    /// Only a game that was stored before its end has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    pub mode: String,
    pub rules: String,
    pub entry: Entry,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lesson_done: bool,
    /// The rule set that was last played.
    pub last_rules: String,
    /// By rule set.
    pub boards: BTreeMap<String, ScoreBoard>,
    /// The most that each built-in level has earned, by its number.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<u32, u8>,
    /// Likewise the best score of a win.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub best: BTreeMap<u32, u32>,
    /// Likewise the best time of a race and the most letters, which may be from different runs.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub finishes: BTreeMap<u32, Finish>,
    /// Likewise the speed at which the best score or time was set, unless it was full.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slowed: BTreeMap<u32, GameSpeed>,
    /// The sum of each count over every game, and the most in one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub totals: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub most: BTreeMap<String, u32>,
    /// Games that earned the extra stamp.
    #[serde(skip_serializing_if = "is_default")]
    pub honours: u32,
    /// The best score of each day's daily run.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub days: BTreeMap<String, u32>,
    /// The speed at which each of those was set, unless it was full.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slowed_days: BTreeMap<String, GameSpeed>,
    /// The rank of each lasting upgrade, by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub upgrades: BTreeMap<String, u8>,
    /// The names in the bestiary.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub met: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreBoard {
    /// Every run, whether or not it is among the best.
    pub runs: u32,
    pub top: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The player's own day, as `2026-12-25`.
    pub date: String,
    /// The slowest at which any of it was played.
    #[serde(default, skip_serializing_if = "GameSpeed::is_full")]
    pub speed: GameSpeed,
    #[serde(flatten)]
    pub tally: Tally,
}

/// How a run compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Its index on the board, if it is among the best.
    pub row: Option<usize>,
    pub previous_best: u32,
    /// In a race that has been finished before, in milliseconds.
    pub previous_time: Option<u32>,
}

impl Placing {
    pub fn is_beaten_by(self, finish: Finish) -> bool {
        self.previous_time.is_none_or(|time| finish.milliseconds < time)
    }
}

impl Profile {
    pub(super) const VERSION: u32 = 4;

    pub fn board(&self, mode: &str, rule_set: &str) -> &ScoreBoard {
        static UNPLAYED: ScoreBoard = ScoreBoard { runs: 0, top: Vec::new() };
        self.progress(mode).boards.get(rule_set).unwrap_or(&UNPLAYED)
    }

    pub fn score_unfinished(&mut self) {
        if let Some(game) = self.unfinished.take() {
            self.record(&game);
        }
    }

    /// Puts a game on its board. If it has been scored before, the board keeps only the better of its two endings.
    pub fn record(&mut self, game: &ScoredGame) -> Placing {
        let is_the_same = |other: &ScoredGame| game.id.is_some() && other.id == game.id;
        self.unfinished.take_if(|unfinished| is_the_same(unfinished));
        if let Some(index) = self.scored.iter().position(is_the_same) {
            if self.scored[index].entry.tally.score > game.entry.tally.score {
                let previous_best = self.board(&game.mode, &game.rules).best().unwrap_or(0);
                return Placing { row: None, previous_best, previous_time: None };
            }
            let earlier = self.scored.remove(index);
            self.progress_mut(&earlier.mode).withdraw(&earlier.rules, &earlier.entry);
        }
        if game.id.is_some() {
            self.scored.insert(0, game.clone());
            self.scored.truncate(MOST_REMEMBERED);
        }
        self.progress_mut(&game.mode).record(&game.rules, game.entry.clone())
    }

    pub fn progress(&self, mode: &str) -> &Progress {
        static UNPLAYED: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.modes.get(mode).unwrap_or(&UNPLAYED)
    }

    pub fn progress_mut(&mut self, mode: &str) -> &mut Progress {
        self.modes.entry(mode.into()).or_default()
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            settings: Settings::default(),
            modes: BTreeMap::new(),
            unfinished: None,
            scored: Vec::new(),
            goals: BTreeSet::new(),
            goals_seen: 0,
        }
    }
}

impl Progress {
    pub fn record(&mut self, rule_set: &str, entry: Entry) -> Placing {
        self.last_rules = rule_set.into();
        self.count(&entry.tally);
        if rule_set == DAILY && self.days.get(&entry.date).is_none_or(|&best| entry.tally.score > best) {
            self.days.insert(entry.date.clone(), entry.tally.score);
            note_speed(&mut self.slowed_days, entry.date.clone(), entry.speed);
        }
        self.boards.entry(rule_set.into()).or_default().record(entry)
    }

    /// Adds a game's counts to those that goals go by.
    pub fn count(&mut self, tally: &Tally) {
        for (name, &count) in &tally.counts {
            // Where there is no total yet, the boards hold all that is known.
            let known =
                self.boards.values().flat_map(|board| &board.top).filter_map(|kept| kept.tally.counts.get(name));
            let total = self.totals.entry(name.clone()).or_insert_with(|| known.copied().fold(0, u32::saturating_add));
            *total = total.saturating_add(count);
            let most = self.most.entry(name.clone()).or_default();
            *most = count.max(*most);
        }
    }

    /// Its records stand, since the same run will soon equal them.
    fn withdraw(&mut self, rule_set: &str, entry: &Entry) {
        for (name, &count) in &entry.tally.counts {
            self.totals.entry(name.clone()).and_modify(|total| *total = total.saturating_sub(count));
        }
        let board = self.boards.entry(rule_set.into()).or_default();
        board.runs = board.runs.saturating_sub(1);
        if let Some(row) = board.top.iter().rposition(|kept| kept == entry) {
            board.top.remove(row);
        }
    }

    /// Levels share a board, but a score is compared only with its own level's best.
    pub fn record_level(&mut self, entry: &Entry, level: u32, stars: u8, finish: Option<Finish>) -> Placing {
        let previous_best = self.best.get(&level).copied().unwrap_or(0);
        let previous_time = self.finishes.get(&level).map(|best| best.milliseconds);
        let placing = Placing { row: None, previous_best, previous_time };
        if stars > 0 {
            if finish.map_or(entry.tally.score > previous_best, |finish| placing.is_beaten_by(finish)) {
                note_speed(&mut self.slowed, level, entry.speed);
            }
            self.best.insert(level, previous_best.max(entry.tally.score));
            self.stars.entry(level).and_modify(|most| *most = stars.max(*most)).or_insert(stars);
        }
        if let Some(finish) = finish {
            let best = self.finishes.entry(level).or_insert(finish);
            *best = best.best_with(finish);
        }
        placing
    }
}

fn note_speed<K: Ord>(slowed: &mut BTreeMap<K, GameSpeed>, key: K, speed: GameSpeed) {
    slowed.insert(key, speed);
    slowed.retain(|_, speed| !speed.is_full());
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
    fn record(&mut self, entry: Entry) -> Placing {
        let previous_best = self.best().unwrap_or(0);
        let row = self.top.iter().take_while(|kept| kept.tally.score >= entry.tally.score).count();
        self.runs = self.runs.saturating_add(1);
        self.top.insert(row, entry);
        self.top.truncate(Self::LENGTH);
        Placing { row: (row < Self::LENGTH).then_some(row), previous_best, previous_time: None }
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
    fn the_best_of_a_day_or_a_level_is_marked_as_slowed_until_it_is_beaten_at_full_speed() {
        let (mut progress, half) = (Progress::default(), serde_json::from_str("50").unwrap());
        let games = [(10, GameSpeed::FULL), (5, half), (20, half), (20, GameSpeed::FULL), (21, GameSpeed::FULL)];
        let marks = games.map(|(score, speed)| {
            progress.record_level(&Entry { speed, ..entry(score) }, 1, 1, None);
            progress.record(DAILY, Entry { speed, ..entry(score) });
            [progress.slowed.len(), progress.slowed_days.len()]
        });
        assert_eq!(marks, [0, 0, 1, 1, 0].map(|marked| [marked; 2]));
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
