use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 120;

/// A moment in a game: the number of ticks since it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

/// A length of time, in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Tick {
    /// The tick nearest to a time, so that a printed `t` leads back to its own tick however it was rounded.
    pub fn nearest(seconds: f64) -> Self {
        Self((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }

    pub fn seconds(self) -> f64 {
        Ticks(self.0).seconds()
    }

    pub fn next(self) -> Self {
        self + Ticks(1)
    }

    /// Returns zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0))
    }
}

impl Ticks {
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICKS_PER_SECOND)
    }

    pub fn milliseconds(self) -> u32 {
        (1000.0 * self.seconds()).round() as u32
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;

    fn add(self, span: Ticks) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub<Ticks> for Tick {
    type Output = Self;

    fn sub(self, span: Ticks) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_rounded_to_milliseconds_finds_its_tick() {
        for tick in (0..20_000).map(Tick) {
            assert_eq!(Tick::nearest((tick.seconds() * 1000.0).round() / 1000.0), tick);
        }
    }
}
