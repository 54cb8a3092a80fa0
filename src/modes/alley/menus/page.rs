//! The levels are listed six at a time.

use std::ops::RangeInclusive;

use crate::engine::graphics::strings::Text;
use crate::modes::alley::progress::Progress;
use crate::modes::alley::rules::BUILT_IN;
use crate::shell::button::Look;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    First,
    Second,
}

impl Page {
    pub fn of(level: u32) -> Self {
        if Self::Second.levels().contains(&level) { Self::Second } else { Self::First }
    }

    pub fn levels(self) -> RangeInclusive<u32> {
        if self == Self::First { 1..=6 } else { 7..=BUILT_IN.len() as u32 }
    }

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// The button that turns it.
    pub fn chooser(self) -> Look {
        Look::Chooser { label: if self == Self::First { Text::ALLEY_FIRST_PAGE } else { Text::ALLEY_SECOND_PAGE } }
    }
}

/// The first level that has not been finished.
pub fn next_level(progress: &Progress) -> Option<u32> {
    (1..=BUILT_IN.len() as u32).find(|number| !progress.finishes.contains_key(number))
}
