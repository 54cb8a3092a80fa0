//! Mechanics that modes share. Everything here gives the same bits on every platform.

mod combat;
mod cone;
mod marksman;
mod saucer;
mod shot;

pub use combat::{Blow, Faction, Vitals, Wound};
pub use cone::Cone;
pub use marksman::Marksman;
pub use saucer::{Flight, Hit, Launched, Saucer, SaucerKind};
pub use shot::Shot;
