//! Shrine Defence: foes march on a shrine, and the player builds towers to stop them. `../README.md` describes the
//! rules.

mod bots;
mod challenge;
mod command;
mod event;
mod field;
mod flaw;
mod flow;
mod foe;
mod foe_grid;
mod game;
mod grid;
mod healers;
mod kinds;
mod level;
mod limits;
mod phase;
mod powers;
mod setup;
#[cfg(test)]
mod tests;
mod tower;
mod tuning;

pub use bots::bot;
pub use challenge::Challenge;
pub use command::ActionsUsed;
pub use command::{Command, Pace, Refusal};
pub use event::{Feedback, FoeSnapshot, ShrineEvent};
pub use field::Field;
pub use flaw::{Flaw, FormError};
pub use flow::FlowField;
pub use foe::Foe;
pub use game::ShrineDefence;
pub use grid::{Cell, Grid};
pub use kinds::{Aim, Charm, Design, FoeKind, Fork, Novelty, Power, PropKind, TowerKind};
pub use level::{BUILT_IN, Group, Landmark, LandmarkKind, Level, Route, RouteKind, Season, Tile};
pub use phase::Phase;
pub use powers::{Cut, Ward};
pub use setup::Setup;
pub use tower::{Missile, Target, Tower};
pub use tuning::{Restriction, Special, Tier, Tuning};
