//! What to play, and who plays it.

use std::rc::Rc;

use super::mode_info::Board;
use super::rival::Rival;
use super::save::{GameSpeed, Replay};
use super::setup::{AnySetup, Setup};
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Tick};

#[derive(Clone)]
pub struct Launch {
    pub board: Board,
    /// The mode's own `Setup`. With none, the game has its replay's setup or else the default.
    pub setup: Option<Rc<dyn AnySetup>>,
    pub seed: SeedChoice,
    pub player: Player,
    pub lesson: bool,
    /// Whether it came in a code, and so may be a stage that the player has not reached.
    pub is_from_a_friend: bool,
    /// The game of a friend, to be raced.
    pub rival: Option<Rc<Rival>>,
    /// A speed that takes the place of the one in the settings.
    pub speed: Option<GameSpeed>,
    /// The game is stopped at this tick.
    pub limit: Option<Tick>,
    /// Whether to keep the commands of a bot or a replay. A person's are always kept.
    pub record: bool,
    /// Whether to keep the events, as JSON Lines.
    pub transcribe: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SeedChoice {
    Random,
    /// This seed, unless the mode has one of its own for the rule set.
    Default(Seed),
    Chosen(Seed),
}

#[derive(Clone)]
pub enum Player {
    Person,
    /// A person who goes on with this waiting game.
    Continuing(Rc<Replay>),
    Bot(Skill),
    Replay(Rc<Replay>),
}

impl Launch {
    pub fn new(board: Board) -> Self {
        let (seed, player) = (SeedChoice::Random, Player::Person);
        Self {
            board,
            setup: None,
            seed,
            player,
            lesson: false,
            is_from_a_friend: false,
            rival: None,
            speed: None,
            limit: None,
            record: false,
            transcribe: false,
        }
    }

    pub fn with_setup(self, setup: impl Setup) -> Self {
        Self { setup: Some(Rc::new(setup)), ..self }
    }

    pub fn watching(board: Board, replay: Rc<Replay>) -> Self {
        Self { limit: Some(Tick::nearest(replay.result.t)), player: Player::Replay(replay), ..Self::new(board) }
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.player, Player::Person | Player::Continuing(_))
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.player, Player::Replay(_))
    }

    /// The replay whose seed, tuning and commands the game begins with.
    pub fn recording(&self) -> Option<&Replay> {
        match &self.player {
            Player::Continuing(replay) | Player::Replay(replay) => Some(replay),
            Player::Person | Player::Bot(_) => None,
        }
    }
}
