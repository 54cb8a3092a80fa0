//! The picture and sound of the Journey.

mod backdrop;
mod boss;
mod cuts;
mod drill;
mod foes;
mod game_view;
mod hud;
mod introductions;
mod lane;
mod look;
mod music;
mod sounds;
#[cfg(test)]
mod tests;
pub mod title;
mod weather;

pub use backdrop::Backdrop;
pub use game_view::JourneyView;
pub use look::{Look, sheets_for};
pub use music::tune_of;
