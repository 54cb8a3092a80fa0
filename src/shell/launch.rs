//! What to play, and who plays it.

use std::rc::Rc;

use super::campaign::Stage;
use super::registry::Board;
use super::save::Replay;
use super::screens::Screen;
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Tick};

#[derive(Clone)]
pub struct Launch {
    pub board: Board,
    /// In a campaign.
    pub stage: Option<Stage>,
    /// The name of the level's file, if it is one of the player's own.
    pub level_file: Option<String>,
    /// In a quest, from 1: a stage that is played alone, for practice, and leaves nothing behind.
    pub only_stage: Option<u32>,
    /// The game so far, if it is being taken up again.
    pub resumes: Option<Rc<Replay>>,
    /// An earlier game that is run beside this one, as a ghost.
    pub rival: Option<Rc<Replay>>,
    /// `None` for a fresh one each time, or on a daily board for today's.
    pub seed: Option<Seed>,
    pub player: Player,
    pub lesson: bool,
    /// The game is stopped here.
    pub limit: Option<Tick>,
    /// Keep the commands, for a replay.
    pub record: bool,
    /// Keep the events, as JSON Lines.
    pub transcribe: bool,
}

#[derive(Clone)]
pub enum Player {
    Touches,
    Bot(Skill),
    Replay(Rc<Replay>),
}

impl Launch {
    /// An ordinary game, on the first level if there are levels.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            stage: board.mode.campaign.and_then(|campaign| campaign.stage(1)),
            level_file: None,
            only_stage: None,
            resumes: None,
            rival: None,
            seed: None,
            player: Player::Touches,
            lesson: false,
            limit: None,
            record: false,
            transcribe: false,
        }
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.player, Player::Touches)
    }

    /// Whether it is stored as it goes, to be taken up again.
    pub fn is_kept(&self) -> bool {
        let is_a_quest = self.board.mode.quest.is_some() && self.only_stage.is_none();
        self.is_played_by_hand() && (is_a_quest || self.level_to_keep().is_some_and(|stage| !stage.is_trial))
    }

    /// Its level, unless that is a race.
    pub fn level_to_keep(&self) -> Option<&Stage> {
        self.stage.as_ref().filter(|_| self.board.mode.races().is_none())
    }

    /// The number of its level, if the player is racing for that level's best time.
    pub fn race(&self) -> Option<u32> {
        self.board.mode.races().filter(|_| self.is_scored()).and(self.stage.as_ref()?.number)
    }

    /// Whether it goes on a board.
    pub fn is_scored(&self) -> bool {
        let is_official = self.only_stage.is_none() && self.stage.as_ref().is_none_or(|stage| stage.number.is_some());
        self.is_played_by_hand() && is_official && !(self.board.is_daily() && self.seed.is_some())
    }

    /// The menu that it goes back to.
    pub fn way_back(&self) -> Screen {
        if self.is_watched() { Screen::Scores(self.board) } else { Screen::Choice(self.board.mode) }
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.player, Player::Replay(_))
    }

    /// A level or a quest, and not a run of a few minutes.
    pub fn is_long(&self) -> bool {
        self.stage.is_some() || self.board.mode.quest.is_some()
    }
}
