//! A mode with its types hidden, so that all the modes fit in one list.

use std::rc::Rc;

use super::bench::Bench;
use super::game::{Start, mode_session};
use super::launch::Launch;
use super::mode::{Levels, Mode, OpenScreens};
use super::mode_info::{Board, ModeInfo};
use super::playthrough::{self, Playthrough};
use super::save::{Best, ProgressFormat, Replay, ReplayError};
use super::screen::AnyScreen;
use super::setup::{AnySetup, Renaming, Setup, follow_its_level};
use crate::engine::rules::Rules;
use crate::engine::sim::Seed;

pub struct AnyMode {
    pub info: &'static ModeInfo,
    pub progress: ProgressFormat,
    pub levels: Levels,
    pub named_screens: &'static [(&'static str, OpenScreens)],
    pub menu: fn(Board) -> Box<dyn AnyScreen>,
    pub scores: fn(Board, Option<usize>) -> Box<dyn AnyScreen>,
    pub start: Start,
    pub play_through: fn(Replay) -> Result<Box<dyn Playthrough>, ReplayError>,
    /// A replay's setup as a code holds it, and the setup that such a text stands for.
    pub abridge: fn(&Replay) -> Result<String, ReplayError>,
    pub expand: fn(&str, Board, Seed) -> Option<Rc<dyn AnySetup>>,
    /// The built-in tuning, as JSON.
    pub tuning: &'static str,
    pub bests: fn() -> Vec<Best>,
    pub follow_its_level: fn(&Replay, Renaming) -> Option<Replay>,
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
            play_through: playthrough::start::<M>,
            abridge: |replay| M::Setup::of(replay).map(|setup| setup.abridged()),
            expand: |abridged, board, seed| Some(Rc::new(M::Setup::expanded(abridged, board, seed)?)),
            tuning: M::Rules::TUNING,
            bests: M::bests,
            follow_its_level: follow_its_level::<M::Setup>,
            bench: M::bench,
        }
    }

    pub fn find<'a>(modes: &'a [Self], name: &str) -> Option<&'a Self> {
        modes.iter().find(|mode| mode.info.name() == name)
    }

    /// `name` comes from a replay or a code.
    pub fn named<'a>(modes: &'a [Self], name: &str) -> Result<&'a Self, ReplayError> {
        Self::find(modes, name).ok_or_else(|| ReplayError::Mode(name.into()))
    }

    pub fn named_screen(&self, name: &str) -> Option<OpenScreens> {
        self.named_screens.iter().find(|&&(known, _)| known == name).map(|&(_, open)| open)
    }

    /// The launch that shows a replay of any of these modes.
    pub fn watch(modes: &[Self], replay: Replay) -> Result<Launch, ReplayError> {
        Ok(Launch::watching(Self::named(modes, &replay.mode)?.info.board_of(&replay)?, replay.into()))
    }
}
