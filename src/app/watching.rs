//! The recordings that the scores screen offers.

use super::curtain::Destination;
use super::game::App;
use super::playback::Playback;
use super::registry::Board;
use crate::save::Recording;
use crate::view::strings::Text;

impl App {
    /// For a race, the levels that have a ghost. Otherwise `None`, if the board's first row was recorded.
    pub(super) fn watchable_on(&self, board: Board) -> Vec<Option<u32>> {
        if let Some(names) = board.mode.races() {
            let levels = (1..=names.len() as u32).map(Some);
            return levels.filter(|&level| self.store.shelf.has(recording(board, level))).collect();
        }
        let (best, recorded) = (board.scores(self.store.profile()).top.first(), self.playback(recording(board, None)));
        let is_the_best = best.zip(recorded).is_some_and(|(best, recorded)| best.tally == recorded.replay.result.tally);
        is_the_best.then_some(None).into_iter().collect()
    }

    pub(super) fn watch(&mut self, board: Board, level: Option<u32>) {
        match self.playback(recording(board, level)) {
            Some(playback) => self.go_to(Destination::Run(playback.launch())),
            None => self.notify(Text::NOTICE_NOT_WATCHED, None),
        }
    }

    pub(super) fn playback(&self, recording: Recording) -> Option<Playback> {
        self.store.shelf.replay(recording)?.and_then(Playback::new).ok()
    }
}

fn recording(board: Board, level: Option<u32>) -> Recording<'static> {
    let mode = board.mode.name;
    level.map_or(Recording::Best(mode, board.card().rule_set), |level| Recording::Ghost(mode, level))
}
