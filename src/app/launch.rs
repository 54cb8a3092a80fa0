//! What to play, and who plays it.

use std::rc::Rc;

use super::registry::Board;
use crate::modes::Skill;
use crate::save::Replay;
use crate::sim::{Seed, Tick};

#[derive(Clone)]
pub struct Launch {
    pub board: Board,
    /// `None` for a fresh one each time.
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
    /// An ordinary game.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            seed: None,
            player: Player::Touches,
            lesson: false,
            limit: None,
            record: false,
            transcribe: false,
        }
    }
}
