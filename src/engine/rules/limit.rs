//! Range checks for tuning. A replay carries its own tuning and anyone can edit a replay, so tuning is never trusted.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::SetupError;
use crate::engine::sim::Bag;

/// The name of a tuning value, the value, and the range that it must lie in.
pub type Limit = (&'static str, f64, RangeInclusive<f64>);

/// The number of items that a `Bag` can hold.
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
    // A huge or tiny number has hundreds of digits, which read better as a power of ten.
    let value = value.to_string();
    let value = value.parse::<f64>().ok().filter(|_| value.len() > 24).map_or(value, |number| format!("{number:e}"));
    Err(SetupError::OutOfRange { name: name.to_string(), value, least, most })
}
