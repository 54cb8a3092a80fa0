//! The picture and sound of Invasion.

mod bursts;
mod cones;
mod dial;
mod ending;
mod game_view;
mod pointer;
mod powers;
mod raiders;
mod ship;
mod shore;
mod sounds;
mod teacher;

pub use game_view::InvasionView;
