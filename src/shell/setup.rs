//! What is chosen for a game besides its rule set, such as its level.

use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::mode_info::Board;
use super::save::{Replay, ReplayError};
use crate::engine::graphics::strings::Language;
use crate::engine::rules::Tally;
use crate::engine::sim::Seed;

/// A mode's own setup. A replay stores its fields beside those of the tuning, so the rules read them from there.
pub trait Setup: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// Whether the game goes on a board.
    fn is_scored(&self) -> bool {
        true
    }

    fn on_leaving(&self) -> OnLeaving {
        OnLeaving::End
    }

    /// Whether it can be shared from its results, and then played against its ghost.
    fn can_be_raced(&self) -> bool {
        false
    }

    /// Names the stage, for a friend.
    fn name(&self, board: Board, language: &Language) -> String {
        language.get(board.rule_set().title).into()
    }

    /// What a code holds of it, which should leave out whatever is built in.
    fn abridged(&self) -> String {
        serde_json::to_string(self).expect("a setup has only string keys")
    }

    /// The setup that an abridged one stands for. The text comes from a stranger.
    fn expanded(abridged: &str, _: Board, _: Seed) -> Option<Self> {
        serde_json::from_str(abridged).ok()
    }

    /// The name of the file of the player's own level that it is of, if the mode keeps that.
    fn level_file(&mut self) -> Option<&mut String> {
        None
    }

    /// Names a game and says how far it has got, for the question of giving it up.
    fn describe(&self, board: Board, _: &Tally, language: &Language) -> String {
        self.name(board, language)
    }

    /// The setup that a replay was played with.
    fn of(replay: &Replay) -> Result<Self, ReplayError> {
        serde_json::from_str(replay.tuning.get()).map_err(|error| ReplayError::Field("figures", error))
    }

    /// The text of `tuning`, which is a JSON object, with this setup added.
    fn added_to(&self, tuning: &str) -> serde_json::Result<Box<RawValue>> {
        let (mut fields, setup): (BTreeMap<&str, &RawValue>, _) = (serde_json::from_str(tuning)?, to_raw_value(self)?);
        fields.extend(serde_json::from_str::<Option<BTreeMap<&str, &RawValue>>>(setup.get())?.into_iter().flatten());
        to_raw_value(&fields)
    }
}

/// Gives the new name of a level's file, unless the file is gone.
pub type Renaming<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The same game, once its level's file has been renamed. There is none if its level is gone.
pub fn follow_its_level<S: Setup>(game: &Replay, renamed: Renaming) -> Option<Replay> {
    let mut setup = S::of(game).ok()?;
    let Some(file) = setup.level_file() else { return Some(game.clone()) };
    *file = renamed(file)?;
    Some(Replay { tuning: setup.added_to(game.tuning.get()).ok()?, ..game.clone() })
}

/// A setup with its type hidden.
pub trait AnySetup: Any {
    fn can_be_raced(&self) -> bool;
    fn name(&self, board: Board, language: &Language) -> String;
    /// What a replay calls its figures: `tuning`, with this setup added.
    fn figures(&self, tuning: &str) -> Box<RawValue>;
}

impl<S: Setup> AnySetup for S {
    fn can_be_raced(&self) -> bool {
        Setup::can_be_raced(self)
    }

    fn name(&self, board: Board, language: &Language) -> String {
        Setup::name(self, board, language)
    }

    fn figures(&self, tuning: &str) -> Box<RawValue> {
        self.added_to(tuning).expect("build.rs wrote the tuning")
    }
}

/// For a mode with nothing to choose.
impl Setup for () {
    fn of(_: &Replay) -> Result<Self, ReplayError> {
        Ok(())
    }
}

/// What becomes of a game that the player leaves before its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnLeaving {
    /// A short run ends there, and is scored as it stands.
    End,
    /// A long game is stored as it goes, and waits to be continued.
    Wait,
    /// A game that is scored only when it is finished is dropped. Its counts still go towards goals.
    Discard,
}
