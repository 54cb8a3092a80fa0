//! The setup of one run of one level.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::rules::{self, BUILT_IN, Level};
use super::view::LEVEL_NAMES;
use crate::engine::graphics::strings::Language;
use crate::engine::sim::Seed;
use crate::engine::storage::parse_versioned;
use crate::shell::mode_info::Board;
use crate::shell::save::Replay;
use crate::shell::setup::OnLeaving;

#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    #[serde(rename = "setup")]
    pub course: rules::Setup,
    /// The replay of an earlier run, which is drawn beside the player's.
    #[serde(skip)]
    pub ghost: Option<Rc<Replay>>,
    /// Whether the level shows hints until it has been finished, as it does when it is chosen from the menu.
    #[serde(skip)]
    pub has_hints: bool,
    /// Whether the player's touches are those of one thumb. The rules tell that from the commands, so it is not stored.
    #[serde(skip)]
    pub is_one_thumb: bool,
}

impl Race {
    pub fn of(level: Level, number: Option<u32>) -> Self {
        Self { course: rules::Setup { level, number }, ghost: None, has_hints: false, is_one_thumb: false }
    }

    /// Levels are numbered from 1.
    pub fn built_in(number: u32) -> Self {
        let race = Self::read(BUILT_IN[number as usize - 1]).expect("tests play every built-in level");
        Self::of(race.course.level, Some(number))
    }

    pub fn read(text: &str) -> Result<Self, crate::shell::mode::LevelError> {
        let level: Level = parse_versioned(text, Level::VERSION)?;
        level.build_town()?;
        Ok(Self::of(level, None))
    }
}

impl Default for Race {
    fn default() -> Self {
        Self::built_in(1)
    }
}

impl crate::shell::setup::Setup for Race {
    fn is_scored(&self) -> bool {
        self.course.number.is_some()
    }

    fn on_leaving(&self) -> OnLeaving {
        OnLeaving::Discard
    }

    fn can_be_raced(&self) -> bool {
        true
    }

    fn name(&self, _: Board, language: &Language) -> String {
        let built_in = self.course.number.and_then(|number| LEVEL_NAMES.get((number as usize).checked_sub(1)?));
        built_in.map_or(self.course.level.name.as_str(), |&name| language.get(name)).into()
    }

    /// A built-in level's number, or else the whole level.
    fn abridged(&self) -> String {
        let whole = || serde_json::to_string(&self.course.level).expect("a level has only string keys");
        self.course.number.map_or_else(whole, |number| number.to_string())
    }

    fn expanded(abridged: &str, _: Board, _: Seed) -> Option<Self> {
        let number = abridged.parse().ok().filter(|number| (1..=BUILT_IN.len() as u32).contains(number));
        number.map(Self::built_in).or_else(|| Self::read(abridged).ok())
    }
}
