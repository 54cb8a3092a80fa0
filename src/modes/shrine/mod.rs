//! Shrine Defence: the night parade marches on a shrine, and towers stop it. docs/shrine-defence.md has the rules.

mod bots;
mod command;
mod crowd;
mod event;
mod field;
mod figures;
mod flaw;
mod foe;
mod game;
mod healers;
mod kinds;
mod level;
mod limits;
mod setup;
#[cfg(test)]
mod tests;
mod tower;

pub use command::{Command, Pace, Refusal};
pub use event::{ShrineEvent, Sighting, Sign};
pub use field::Field;
pub use figures::{Figures, Tier};
pub use flaw::Flaw;
pub use foe::Foe;
pub use game::{Phase, ShrineDefence, Tried};
pub use kinds::{Aim, Charm, FoeKind, PropKind, TowerKind};
pub use level::{BUILT_IN, Group, Level, Route, RouteKind, Season, Tile};
pub use tower::{Missile, Target, Tower};
