//! What a game leaves behind when it ends: its score, the goals that it met, and its recordings.

use super::goals::{self, Tidings};
use super::run::Run;
use super::screens::Results;
use crate::modes::Finish;
use crate::save::{Entry, Placing, Profile, Recording, Store};
use crate::view::Report;

impl Run {
    /// If the game has just ended, stores what it earned and opens the results. Says whether it had.
    pub fn conclude(&mut self, time: f64, store: &mut Store, today: fn() -> String) -> bool {
        let Some(verdict) = self.session.verdict().filter(|_| self.results.is_none() && !self.is_left) else {
            return false;
        };
        let (board, report, is_scored) =
            (self.launch.board, self.session.report(), self.launch.is_scored() && verdict.t > 0.0);
        if self.launch.is_kept() {
            self.keep_whom_it_met(store);
        }
        let (placing, tidings) =
            is_scored.then(|| store.update(|profile| self.record(self.entry(today), &report, profile))).unzip();
        // If a recording cannot be stored, neither can the profile, which says so.
        if let Some(level) = self.launch.race() {
            report.finish.into_iter().for_each(|finish| self.keep_ghost(level, finish, store));
        } else if placing.is_some_and(|placing| placing.row == Some(0)) && store.is_saved() {
            store.shelf.keep(Recording::Best(board.mode.name, board.card().rule_set), Some(&self.replay())).ok();
        }
        // Stars that could not be stored can be won again from the last round.
        if self.will_wait(store) && (store.is_saved() || report.stars == Some(0) || !is_scored) {
            // If this fails, the game is only offered once more.
            store.shelf.keep(Recording::Waiting(board.mode.name), None).ok();
        }
        self.results = Some(Results::new(self, report, placing, tidings.unwrap_or_default(), time));
        true
    }

    /// Stores that the lesson is done as soon as it is, since the app may be closed before the game ends.
    pub fn note_lesson(&self, store: &mut Store) {
        let mode = self.launch.board.mode.name;
        if self.session.has_finished_lesson() && !store.profile().progress(mode).lesson_done {
            store.update(|profile| profile.progress_mut(mode).lesson_done = true);
        }
    }

    /// A race that is left or begun again has no results, but its stomps still count towards goals.
    pub fn abandon(&self, store: &mut Store) {
        let (mode, tally) = (self.launch.board.mode.name, self.session.tally());
        if self.results.is_none() && self.launch.race().is_some() && goals::are_advanced_by(mode, &tally) {
            store.update(|profile| profile.progress_mut(mode).count(&tally));
        }
    }

    fn record(&self, entry: Entry, report: &Report, profile: &mut Profile) -> (Placing, Vec<Tidings>) {
        let (board, level) = (self.launch.board, self.launch.stage.as_ref().and_then(|stage| stage.number));
        self.safeguarded.iter().for_each(|earlier| profile.withdraw(earlier));
        let progress = profile.progress_mut(board.mode.name);
        progress.honours = progress.honours.saturating_add(report.honour.is_some().into());
        let placing = match level.zip(report.stars) {
            Some((level, stars)) => progress.record_level(board.card().rule_set, entry, level, stars, report.finish),
            None => progress.record(board.card().rule_set, entry),
        };
        (placing, goals::award(profile))
    }

    /// It goes by the ghost's own time and not by the profile's, which may be unreadable for now.
    fn keep_ghost(&self, level: u32, finish: Finish, store: &Store) {
        let ghost = Recording::Ghost(self.launch.board.mode.name, level);
        let to_beat = self.launch.rival.as_ref().and_then(|rival| rival.result.tally.counts.get(Finish::MILLISECONDS));
        // One that could not be raced has not been beaten, so it is not overwritten.
        if to_beat.map_or_else(|| store.shelf.set_aside(ghost).is_ok(), |&time| finish.milliseconds < time) {
            store.shelf.keep(ghost, Some(&self.replay())).ok();
        }
    }
}
