//! The figure by which two games of one stage are compared.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use crate::engine::graphics::strings::{Grouped, RaceTime};

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// Points, shown with a coin.
    Coins,
    Points,
    Milliseconds,
}

#[derive(Clone, Copy)]
pub struct Score {
    pub value: u32,
    pub unit: Unit,
    /// Whether a level was played to its goal. A time means nothing otherwise.
    pub is_cleared: bool,
}

impl Unit {
    pub fn show(self, value: u32) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Coins | Self::Points => Grouped(value).fmt(out),
            Self::Milliseconds => RaceTime(value).fmt(out),
        })
    }
}

impl Score {
    /// The better one is the greater.
    pub fn compare(self, other: Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }

    /// A level that was given up has no time to beat.
    pub fn can_be_beaten(self) -> bool {
        self.merit().is_some()
    }

    fn merit(self) -> Option<i64> {
        match self.unit {
            Unit::Coins | Unit::Points => Some(self.value.into()),
            Unit::Milliseconds => self.is_cleared.then_some(-i64::from(self.value)),
        }
    }
}

impl Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.can_be_beaten() { self.unit.show(self.value).fmt(out) } else { out.write_str("-:--.--") }
    }
}
