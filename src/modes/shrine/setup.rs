//! The setup of one game on one level.

use serde::{Deserialize, Serialize};

use super::level_files;
use super::rules::{self, BUILT_IN, Challenge, Level};
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::rules::Tally;
use crate::shell::mode_info::Board;
use crate::shell::setup::OnLeaving;

#[derive(Clone, Serialize, Deserialize)]
pub struct Defence {
    #[serde(rename = "setup")]
    pub battle: rules::Setup,
    /// Whether the editor's Test button started the game. Such a game is never stored.
    #[serde(skip)]
    pub is_a_test: bool,
}

impl Defence {
    pub fn of(level: Level, number: Option<u32>) -> Self {
        Self { battle: rules::Setup::of(level, number), is_a_test: false }
    }

    /// Levels are numbered from 1.
    pub fn built_in(number: u32) -> Self {
        Self::of(
            level_files::read(BUILT_IN[number as usize - 1]).expect("tests play every built-in level"),
            Some(number),
        )
    }

    pub fn read(text: &str) -> Result<Self, crate::shell::mode::LevelError> {
        let level = level_files::read(text)?;
        level.check()?;
        Ok(Self::of(level, None))
    }
}

impl Default for Defence {
    fn default() -> Self {
        Self::built_in(1)
    }
}

impl crate::shell::setup::Setup for Defence {
    fn is_scored(&self) -> bool {
        self.battle.number.is_some()
    }

    fn on_leaving(&self) -> OnLeaving {
        if self.is_a_test { OnLeaving::Discard } else { OnLeaving::Wait }
    }

    fn level_file(&mut self) -> Option<&mut String> {
        self.battle.file.as_mut()
    }

    fn name(&self, board: Board, language: &Language) -> String {
        let name = level_files::name(&self.battle.level, self.battle.number, language);
        let name = name.unwrap_or(language.get(Text::EDITOR_UNNAMED));
        match Challenge::of(board.rule_set().name) {
            Challenge::Classic => name.into(),
            _ => format!("{}{}{name}", language.get(board.rule_set().title), language.get(Text::COMMA)),
        }
    }

    fn describe(&self, board: Board, tally: &Tally, language: &Language) -> String {
        let round = language.fill(Text::SHRINE_ROUND, tally.count("round").max(1));
        format!("{round}{}{}", language.get(Text::COMMA), self.name(board, language))
    }
}
