//! Tells what has been pasted, shared to the app or picked as a file.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::backup::{Backup, BackupError};
use super::challenge::{self, Challenge};
use super::code::{Code, CodeError};
use crate::engine::graphics::strings::Text;
use crate::engine::storage::ParseError;
use crate::engine::storage::text_code::TextCodeError;
use crate::shell::any_mode::AnyMode;
use crate::shell::level_file::LevelFile;
use crate::shell::mode::LevelError;
use crate::shell::save::{Replay, ReplayError};

pub enum Arrival {
    Game(Challenge),
    Level(LevelFile),
    Backup(Box<Backup>),
}

#[derive(Debug, thiserror::Error)]
pub enum ArrivalError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Game(#[from] ReplayError),
    #[error("{0}")]
    Level(LevelError),
    #[error(transparent)]
    Backup(#[from] BackupError),
}

/// The fields that tell the game's files apart. A level has neither.
#[derive(Deserialize)]
struct Shape {
    profile: Option<IgnoredAny>,
    commands: Option<IgnoredAny>,
}

impl Arrival {
    /// Takes one of the game's files, or any other text that has a code in it.
    pub fn read(modes: &'static [AnyMode], text: &str) -> Result<Self, ArrivalError> {
        if matches!(serde_json::from_str(text), Ok(Shape { profile: Some(_), .. })) {
            return Ok(Self::Backup(Backup::read(modes, text)?.into()));
        }
        match Code::read(text) {
            Err(_) if text.trim_start().starts_with('{') => Self::of_code(modes, code_of_a_file(modes, text)?),
            code => Self::of_code(modes, code?),
        }
    }

    pub fn of_code(modes: &'static [AnyMode], code: Code) -> Result<Self, ArrivalError> {
        Ok(match code {
            Code::Game(stage, performance) => Self::Game(Challenge::open(modes, stage, performance)?),
            Code::Level { mode, text } => {
                Self::Level(LevelFile::of_mode(AnyMode::named(modes, &mode)?, &text).map_err(ArrivalError::Level)?)
            }
        })
    }
}

/// The code of a replay, a level or a chart.
pub fn code_of_a_file(modes: &'static [AnyMode], text: &str) -> Result<Code, ArrivalError> {
    let Shape { commands, profile } = serde_json::from_str(text).map_err(|error| ArrivalError::Level(error.into()))?;
    if profile.is_some() {
        return Err(ArrivalError::Level("it is a backup, and only a replay, a level or a chart has a code".into()));
    }
    if commands.is_none() {
        return Ok(code_of_a_level(&LevelFile::of_its_own_mode(modes, text).map_err(ArrivalError::Level)?));
    }
    let (stage, performance) = challenge::pack(modes, &Replay::parse(text)?)?;
    let code = Code::Game(stage, Some(performance));
    code.check_the_length()?;
    Ok(code)
}

pub fn code_of_a_level(level: &LevelFile) -> Code {
    Code::Level { mode: level.mode.info.name().into(), text: level.text.clone() }
}

impl ArrivalError {
    /// What a player is told.
    pub fn words(&self) -> Text {
        use ReplayError::{Mode, NewerRules, Parse, RuleSet, Stage};
        match self {
            Self::Code(CodeError::Text(TextCodeError::Missing)) => Text::CODE_MISSING,
            Self::Code(CodeError::Text(TextCodeError::Damaged)) => Text::CODE_DAMAGED,
            Self::Code(CodeError::Text(TextCodeError::TooLarge) | CodeError::TooLong)
            | Self::Backup(BackupError::TooLarge) => Text::RECEIVED_TOO_LARGE,
            Self::Code(CodeError::Newer)
            | Self::Game(NewerRules(_) | Parse(ParseError::Newer { .. }) | Mode(_) | RuleSet(..) | Stage)
            | Self::Backup(BackupError::Parse(ParseError::Newer { .. })) => Text::RECEIVED_OTHER_VERSION,
            Self::Game(_) => Text::NOTICE_UNPLAYABLE,
            Self::Level(_) => Text::RECEIVED_UNUSABLE,
            Self::Backup(_) => Text::BACKUP_DAMAGED,
        }
    }
}
