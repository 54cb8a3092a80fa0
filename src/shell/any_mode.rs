//! A mode with its types hidden, so that all the modes fit in one list.

use super::bench::Bench;
use super::game::{Start, mode_session};
use super::launch::Launch;
use super::mode::{Levels, Mode, OpenScreens};
use super::mode_info::{Board, ModeInfo};
use super::save::{ProgressFormat, Replay, ReplayError};
use super::screen::AnyScreen;

pub struct AnyMode {
    pub info: &'static ModeInfo,
    pub progress: ProgressFormat,
    pub levels: Levels,
    pub named_screens: &'static [(&'static str, OpenScreens)],
    pub menu: fn(Board) -> Box<dyn AnyScreen>,
    pub scores: fn(Board, Option<usize>) -> Box<dyn AnyScreen>,
    pub start: Start,
    pub bench: fn() -> Bench,
}

impl AnyMode {
    pub const fn of<M: Mode>() -> Self {
        Self {
            info: M::INFO,
            progress: ProgressFormat::of::<M::Progress>(M::INFO.name()).with_missions(M::INFO.missions),
            levels: M::LEVELS,
            named_screens: M::NAMED_SCREENS,
            menu: M::menu,
            scores: M::scores,
            start: mode_session::start::<M>,
            bench: M::bench,
        }
    }

    pub fn find<'a>(modes: &'a [Self], name: &str) -> Option<&'a Self> {
        modes.iter().find(|mode| mode.info.name() == name)
    }

    pub fn named_screen(&self, name: &str) -> Option<OpenScreens> {
        self.named_screens.iter().find(|&&(known, _)| known == name).map(|&(_, open)| open)
    }

    /// The launch that shows a replay of any of these modes.
    pub fn watch(modes: &[Self], replay: Replay) -> Result<Launch, ReplayError> {
        let mode = Self::find(modes, &replay.mode).ok_or_else(|| ReplayError::Mode(replay.mode.clone()))?;
        Ok(Launch::watching(mode.info.board_of(&replay)?, replay.into()))
    }
}
