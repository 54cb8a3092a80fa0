//! Merges a backup's profile into this device's. Every record keeps the better of the two, so the order of merges makes no
//! difference to scores, and a second merge of the same backup changes nothing.

use std::cmp::Reverse;

use super::board::ScoreBoard;
use super::mode_progress::keep_the_greater;
use super::profile::{ModeRecord, Profile};
use super::settings::Settings;

impl Profile {
    pub fn merge(&mut self, other: &Self) {
        // A device that has been played on is as its owner likes it, even if he has changed nothing.
        if self.games_played() == 0 && self.settings == Settings::default().with_the_usual_delay_of(self.settings) {
            self.settings = other.settings;
        }
        for (name, record) in &other.modes {
            self.mode_mut(name).merge(record);
        }
        for ((_, ours), (_, theirs)) in self.progress.iter_mut().zip(&other.progress) {
            ours.merge_any(&**theirs);
        }
        self.goals.extend(other.goals.iter().cloned());
        self.goals_seen = self.goals_seen.max(other.goals_seen);
        keep_the_greater(&mut self.prizes, &other.prizes);
        if other.missions.marks > self.missions.marks || self.missions.is_unused() {
            self.missions = other.missions.clone();
        }
    }
}

impl ModeRecord {
    /// Counts are not added, because the two devices may share a past.
    fn merge(&mut self, other: &Self) {
        self.lesson_done |= other.lesson_done;
        if self.last_rules.is_empty() {
            self.last_rules.clone_from(&other.last_rules);
        }
        for (rules, board) in &other.boards {
            self.boards.entry(rules.clone()).or_default().merge(board);
        }
        keep_the_greater(&mut self.totals, &other.totals);
        keep_the_greater(&mut self.most, &other.most);
        self.honours = self.honours.max(other.honours);
    }
}

impl ScoreBoard {
    /// A game that is on both boards is taken to be one game.
    fn merge(&mut self, other: &Self) {
        let mut theirs = Vec::from_iter(other.top.iter().take(Self::LENGTH));
        for ours in &self.top {
            theirs.iter().position(|entry| *entry == ours).map(|same| theirs.remove(same));
        }
        if !theirs.is_empty() {
            self.top.extend(theirs.into_iter().cloned());
            self.top.sort_by_cached_key(|it| {
                (
                    Reverse(it.tally.score),
                    it.date.clone(),
                    Reverse(it.speed),
                    it.tally.counts.clone(),
                    it.tally.rank as u8,
                )
            });
            self.top.truncate(Self::LENGTH);
        }
        self.runs = self.runs.max(other.runs).max(self.top.len() as u32);
    }
}
