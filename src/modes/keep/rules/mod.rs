//! Oni Keep: a hero fights up through the oni lord's castle. `../README.md` describes the rules.
//!
//! Positions are metres on the ground, from the far left corner: x runs to the right, and y towards the viewer.

mod ai;
mod ai_state;
mod attack;
mod battle;
mod behaviour;
mod boons;
mod bots;
mod command;
mod controls;
mod dealing;
mod event;
mod feats;
mod fighter;
mod game;
mod gates;
mod ground;
mod kinds;
mod limits;
mod missile;
mod snapshot;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;
mod zone;

pub use ai_state::Action;
pub use attack::{Attack, Mark};
pub use battle::{Battle, Loot};
pub use bots::bot;
pub use command::{Command, Press, Tilt};
pub use event::{Exposure, Feedback, KeepEvent, PhaseName};
pub use feats::Feat;
pub use fighter::{Fighter, MOST_ENERGY, State, Stun};
pub use game::{OniKeep, Phase};
pub use gates::Gate;
pub use ground::{FIELD, Feature};
pub use kinds::{Boon, FeatureKind, FighterKind, LootKind, MoveKind, Prize};
pub use missile::{Missile, Trajectory};
pub use snapshot::FighterSnapshot;
pub use tuning::{Ailment, Goal};
pub use waves::PendingSpawn;
pub use zone::Zone;
