//! Mechanics that modes share. Everything here gives the same bits on every platform, and knows no mode.

mod bag;
mod cone;
mod digest;
mod pool;
mod saucer;
mod shot;
mod stream;
mod time;
mod units;

pub use bag::Bag;
pub use cone::Cone;
pub use digest::Digest;
pub use pool::Pool;
pub use saucer::{Flight, Hit, Launched, Saucer, SaucerKind};
pub use shot::Shot;
pub use stream::{Seed, Stream};
pub use time::{TICKS_PER_SECOND, Tick, Ticks};
pub use units::{Acceleration, Degrees, Metres, Seconds, Speed};
