//! Ticks, units, random streams and pools for the rules. Everything here gives the same bits on every platform.

mod bag;
mod digest;
mod pool;
mod stream;
mod time;
mod units;

pub use bag::Bag;
pub use digest::Digest;
pub use pool::{Handle, Pool};
pub use stream::{Seed, Stream};
pub use time::{TICKS_PER_SECOND, Tick, Ticks};
pub use units::{Acceleration, Degrees, Metres, Seconds, Speed};
