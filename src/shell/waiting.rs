//! Games that have been left: listing them, going on with one, and giving one up.

use std::rc::Rc;

use super::context::Context;
use super::launch::{Launch, Player};
use super::mode_info::{Board, ModeInfo};
use super::save::{Entry, Replay, Revision};
use super::screens::confirmation::Question;
use super::setup::Setup;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::rules::Tally;

#[derive(Clone)]
pub struct WaitingGame<S> {
    pub board: Board,
    pub setup: S,
    replay: Rc<Replay>,
}

impl<S: Setup> WaitingGame<S> {
    /// A mode's games, with the most recently saved first. The player is told of any file that cannot be used.
    pub fn list(mode: &'static ModeInfo, context: &mut Context) -> Vec<Self> {
        let mut games = Vec::new();
        for (path, replay) in context.store.folder().waiting(mode.name()) {
            match replay.ok().and_then(|replay| Self::new(mode, replay)) {
                Some(game) if context.store.has_ended(&game.revision()) => {}
                // The game was given up and scored, but its file could not be removed then.
                Some(game) if context.profile().has_scored(game.replay.id, game.tally()) => game.remove(true, context),
                Some(game) => games.push(game),
                None => {
                    let is_damaged =
                        |it: Replay| it.rules_version <= mode.rules.version && Self::new(mode, it).is_none();
                    // If this fails the file stays as it is, and is mentioned again next time.
                    context.store.folder().set_aside_if_damaged(&path, is_damaged).ok();
                    context.notify(Text::NOTICE_NOT_RESUMED);
                }
            }
        }
        games
    }

    pub fn tally(&self) -> &Tally {
        &self.replay.result.tally
    }

    pub fn describe(&self, language: &Language) -> String {
        self.setup.describe(self.board, self.tally(), language)
    }

    /// Goes on with the game as it is on the disk now, since another window may have played on or ended it.
    pub fn launch(&self, context: &mut Context) -> Option<Launch> {
        let same_game =
            Self::list(self.board.mode, context).into_iter().filter(|game| game.replay.id == self.replay.id);
        let Some(game) = same_game.min_by_key(|game| game.revision() != self.revision()) else {
            context.notify(Text::NOTICE_ENDED_ELSEWHERE);
            return None;
        };
        let lesson = !context.profile().mode(self.board.mode.name()).lesson_done;
        Some(Launch {
            player: Player::Continuing(game.replay),
            lesson,
            ..Launch::new(game.board).with_setup(game.setup)
        })
    }

    /// The question to ask before starting afresh in its place.
    pub fn question(&self, context: &Context) -> Question {
        let score = self.setup.is_scored().then_some(self.tally().score);
        Question::giving_up(self.describe(context.language), score, (Part::ICON_RETRY, Text::RESTART), context)
    }

    /// Puts what the game has earned on its board. Its file goes only once that is stored.
    pub fn give_up(&self, context: &mut Context) {
        let is_scored = self.setup.is_scored() && self.tally().score > 0;
        if is_scored {
            let entry =
                Entry { date: (context.today)().to_string(), speed: self.replay.speed, tally: self.tally().clone() };
            let game = self.board.scored_game(self.replay.id, entry);
            context.store.update(move |profile| profile.record(&game));
            context.announce_goals();
        }
        self.remove(is_scored, context);
    }

    fn remove(&self, is_scored: bool, context: &mut Context) {
        if is_scored {
            let replay = Replay::clone(&self.replay);
            context.save_if_better(self.board.best(), self.board, || replay);
        }
        context.store.end_waiting(self.board.mode.name(), self.revision());
        context.store.save();
    }

    fn new(mode: &'static ModeInfo, replay: Replay) -> Option<Self> {
        let board = mode.board_of(&replay).ok().filter(|_| (mode.rules.can_play)(&replay))?;
        Some(Self { board, setup: S::of(&replay).ok()?, replay: replay.into() })
    }

    fn revision(&self) -> Revision {
        Revision::of(&self.replay)
    }
}
