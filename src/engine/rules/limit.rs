//! Figures must lie within limits to be playable at all. A replay brings its own, and anyone can edit a replay.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::SetupError;
use crate::engine::sim::Bag;

/// A figure's name, its value, and where that must lie.
pub type Limit = (&'static str, f64, RangeInclusive<f64>);

/// How many items a bag may be dealt from.
pub const BAG: RangeInclusive<f64> = 1.0..=Bag::<u8>::CAPACITY as f64;

pub fn check(limits: impl IntoIterator<Item = Limit>) -> Result<(), SetupError> {
    limits.into_iter().try_for_each(|(name, value, range)| within(name, value, range))
}

pub fn within<T: PartialOrd + Display>(
    name: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), SetupError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = (range.start().to_string(), range.end().to_string());
    Err(SetupError::OutOfRange { name: name.to_string(), value: value.to_string(), least, most })
}
