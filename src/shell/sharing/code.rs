//! What a code holds. Its bytes are postcard's, so the order of every field and variant here is part of the format.

use serde::{Deserialize, Serialize};

use super::commands::{Commands, MOST_COMMANDS};
use crate::engine::sim::{Seed, TICKS_PER_SECOND, Tick};
use crate::engine::storage::text_code::{self, TextCodeError};

const VERSION: u8 = 1;
const MOST_MINUTES: u32 = 60;

#[derive(Serialize, Deserialize)]
pub enum Code {
    Game(Stage, Option<Performance>),
    Level { mode: String, text: String },
}

/// What was played.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stage {
    pub mode: String,
    pub rules: String,
    pub seed: Seed,
    /// What `Setup::abridged` gives.
    pub setup: String,
    /// The hash of the rules' version, the tuning and the whole setup.
    pub figures: [u8; 4],
}

/// How it was played. There is no score, because that is worked out.
#[derive(Serialize, Deserialize)]
pub struct Performance {
    pub end: Tick,
    /// A percentage.
    pub speed: u8,
    pub delays: Vec<(Tick, u16)>,
    pub commands: Commands,
}

#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    #[error(transparent)]
    Text(#[from] TextCodeError),
    #[error("the code is from a newer version of the game")]
    Newer,
    #[error("a code holds a game of up to {MOST_MINUTES} minutes and {MOST_COMMANDS} commands")]
    TooLong,
}

impl Code {
    pub fn write(&self) -> Result<String, CodeError> {
        self.check_the_length()?;
        let bytes = postcard::to_allocvec(&(VERSION, self)).expect("every list has a known length");
        if bytes.len() > text_code::MOST_MEGABYTES << 20 {
            return Err(TextCodeError::TooLarge.into());
        }
        let [ages, gaps] = if let Self::Game(_, Some(it)) = self { it.commands.last_sizes() } else { [0; 2] };
        let (rest, gaps) = bytes.split_at(bytes.len() - gaps);
        let (rest, ages) = rest.split_at(rest.len() - ages);
        Ok(text_code::write(&[rest, ages, gaps]))
    }

    /// Finds a code in any text.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let code: Self = match text_code::read(text)?.split_first() {
            Some((&VERSION, bytes)) => postcard::from_bytes(bytes).map_err(|_| TextCodeError::Damaged)?,
            Some((&version, _)) if version > VERSION => return Err(CodeError::Newer),
            _ => return Err(TextCodeError::Damaged.into()),
        };
        code.check_the_length().map(|()| code)
    }

    pub fn check_the_length(&self) -> Result<(), CodeError> {
        let is_too_long = |Performance { end, commands, .. }: &Performance| {
            end.0 > 60 * MOST_MINUTES * TICKS_PER_SECOND || commands.count() > MOST_COMMANDS
        };
        if matches!(self, Self::Game(_, Some(it)) if is_too_long(it)) { Err(CodeError::TooLong) } else { Ok(()) }
    }
}
