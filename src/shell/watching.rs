//! The recordings that the scores screen offers. Each is offered only if it is the very run that the screen shows.

use super::curtain::Destination;
use super::game::App;
use super::playback::Playback;
use super::registry::Board;
use super::save::{Best, GameSpeed, Replay, ScoreBoard};
use crate::engine::rules::Finish;

#[derive(Clone, Copy, PartialEq)]
pub enum Watchable {
    /// The best run at full speed, or else the best slowed one, which was at this speed.
    Run(GameSpeed),
    /// The best time of this level of a race.
    Level(u32),
}

impl App {
    pub fn watchable_on(&self, board: Board) -> Vec<Watchable> {
        let wanted: Vec<_> = match board.mode.races() {
            Some(names) => (1..=names.len() as u32).map(Watchable::Level).collect(),
            None => {
                let slowed_first = board.scores(self.store.profile()).top.first().filter(|it| !it.speed.is_full());
                [GameSpeed::FULL].into_iter().chain(slowed_first.map(|it| it.speed)).map(Watchable::Run).collect()
            }
        };
        wanted.into_iter().filter(|&watchable| self.playback(board, watchable).is_some()).collect()
    }

    pub fn watch(&mut self, board: Board, watchable: Watchable) {
        match self.playback(board, watchable) {
            Some(playback) => self.go_to(Destination::Run(playback.launch())),
            // Another window has replaced it, so the screen is brought up to date.
            None => self.show(self.screen),
        }
    }

    fn playback(&self, board: Board, watchable: Watchable) -> Option<Playback> {
        let (mode, profile) = (board.mode.name, self.store.profile());
        let is_the_run =
            |replay: &Replay| match watchable {
                Watchable::Level(level) => profile.progress(mode).finishes.get(&level).is_some_and(|best| {
                    replay.result.tally.counts.get(Finish::MILLISECONDS) == Some(&best.milliseconds)
                }),
                Watchable::Run(speed) => {
                    let scores = board.scores(profile);
                    // Slowed runs may have pushed the best full-speed one off the board.
                    let is_below_the_board = scores.top.len() >= ScoreBoard::LENGTH;
                    replay.speed == speed
                        && scores.best_at(speed).map_or(is_below_the_board, |best| best.tally == replay.result.tally)
                }
            };
        let best = match watchable {
            Watchable::Level(level) => Best::Ghost(mode, level),
            Watchable::Run(_) => Best::Score(mode, board.card().rule_set),
        };
        let replay = self.store.folder.best(best).flatten().find(is_the_run).filter(board.mode.can_play)?;
        Playback::new(replay).ok()
    }
}
