//! What a game leaves behind when it ends: its score, the goals that it met, and its recordings.

use super::game::App;
use super::goals;
use super::registry::Board;
use super::run::Run;
use super::save::{Best, Entry, GameId, Placing, Replay, ScoredGame, Store};
use super::screens::Results;
use super::view::Report;

impl Run {
    /// If the game has just ended, stores what it earned and opens the results. Says whether it had.
    pub fn conclude(&mut self, time: f64, store: &mut Store, today: fn() -> String) -> bool {
        if self.session.verdict().is_none() || self.results.is_some() || self.is_left {
            return false;
        }
        let report = self.session.report();
        if self.launch.is_kept() {
            self.keep_whom_it_met(store);
        }
        // A game in which the player did nothing has not been played.
        let is_scored = self.launch.is_scored() && self.session.has_commands();
        let placing = is_scored.then(|| self.record(self.entry(today), &report, store));
        if let Some(revision) = self.stored.take() {
            store.end_waiting(self.launch.board.mode.name, revision);
        }
        store.save();
        self.results = Some(Results::new(self, report, placing, !store.has_unsaved_changes(), time));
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
            store.update(move |profile| profile.progress_mut(mode).count(&tally));
        }
    }

    /// Stores the score and the replay of a game that cannot be taken up again, unless it has earned nothing.
    pub fn safeguard(&mut self, store: &mut Store, today: fn() -> String) {
        let (board, entry) = (self.launch.board, self.entry(today));
        if self.results.is_some() || !self.launch.is_scored() || self.launch.is_long() || entry.tally.score == 0 {
            return;
        }
        self.has_been_stored = true;
        let game = scored_game(board, Some(self.id), entry.clone());
        store.update(move |profile| {
            // Any other that is there is another tab's.
            if profile.unfinished.as_ref().is_some_and(|other| other.id != game.id) {
                profile.score_unfinished();
            }
            profile.unfinished = Some(game.clone());
        });
        keep_if_best(board, &entry, self.replay(), store);
        store.save();
    }

    fn record(&self, entry: Entry, report: &Report, store: &mut Store) -> Placing {
        let (board, level) = (self.launch.board, self.launch.stage.as_ref().and_then(|stage| stage.number));
        let (stars, finish, honours) = (report.stars, report.finish, u32::from(report.honour.is_some()));
        let game = scored_game(board, self.has_been_stored.then_some(self.id), entry.clone());
        let placing = store.update(move |profile| {
            let (placing, progress) = (profile.record(&game), profile.progress_mut(board.mode.name));
            progress.honours = progress.honours.saturating_add(honours);
            level.zip(stars).map_or(placing, |(level, stars)| Placing {
                row: placing.row,
                ..progress.record_level(&game.entry, level, stars, finish)
            })
        });
        match self.launch.race() {
            Some(level) if finish.is_some() => keep(Best::Ghost(board.mode.name, level), board, self.replay(), store),
            Some(_) => {}
            None => keep_if_best(board, &entry, self.replay(), store),
        }
        placing
    }
}

impl App {
    /// Stores and shows the goals that have just been met, and the prizes that they unlock.
    pub fn announce_goals(&mut self) {
        if goals::has_news(self.store.profile()) {
            for tidings in self.store.update(goals::award) {
                self.notices.announce(tidings, self.language);
            }
        }
    }
}

pub fn scored_game(board: Board, id: Option<GameId>, entry: Entry) -> ScoredGame {
    ScoredGame { id, mode: board.mode.name.into(), rules: board.card().rule_set.into(), entry }
}

/// Keeps the replay of a game that no other at its speed has beaten.
pub fn keep_if_best(board: Board, entry: &Entry, replay: Replay, store: &mut Store) {
    if board.scores(store.profile()).best_at(entry.speed).is_none_or(|best| best.tally.score <= entry.tally.score) {
        keep(Best::Score(board.mode.name, board.card().rule_set), board, replay, store);
    }
}

fn keep(best: Best, board: Board, replay: Replay, store: &mut Store) {
    store.write_later(move |folder| folder.keep_if_better(best, &replay, board.mode.can_play));
}
