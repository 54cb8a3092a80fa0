//! Mechanics that modes share. Everything here gives the same bits on every platform, and knows no mode.

mod bag;
mod behaviour;
mod combat;
mod cone;
mod digest;
mod flow;
mod grid;
mod pool;
mod saucer;
mod shot;
mod stream;
mod time;
mod units;

pub use bag::Bag;
pub use behaviour::{Node, Status};
pub use combat::{Blow, Faction, Vitals, Wound};
pub use cone::Cone;
pub use digest::Digest;
pub use flow::FlowField;
pub use grid::{Cell, Grid};
pub use pool::{Handle, Pool};
pub use saucer::{Flight, Hit, Launched, Saucer, SaucerKind};
pub use shot::Shot;
pub use stream::{Seed, Stream};
pub use time::{TICKS_PER_SECOND, Tick, Ticks};
pub use units::{Acceleration, Degrees, Metres, Seconds, Speed};
