//! Figures must lie within limits to be playable at all. A replay brings its own, and anyone can edit a replay.

use std::ops::RangeInclusive;

use crate::sim::Bag;

/// A figure's name, its value, and where that must lie.
pub type Limit = (&'static str, f64, RangeInclusive<f64>);

/// How many items a bag may be dealt from.
pub const BAG: RangeInclusive<f64> = 1.0..=Bag::<u8>::CAPACITY as f64;

pub fn check(limits: impl IntoIterator<Item = Limit>) -> Result<(), String> {
    match limits.into_iter().find(|(_, value, range)| !range.contains(value)) {
        Some((name, value, range)) => {
            Err(format!("{name} is {value}, but must be from {} to {}", range.start(), range.end()))
        }
        None => Ok(()),
    }
}
