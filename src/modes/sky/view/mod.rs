//! The picture and sound of Sky Hunt.

mod archer;
mod camera;
mod coast;
mod cursor;
mod game_view;
mod ghost;
mod hour;
mod hud;
mod invasion;
mod marks;
pub mod pilots;
mod sounds;
mod storm;
#[cfg(test)]
mod tests;

pub use game_view::SkyView;
pub use ghost::Ghost;
pub use invasion::InvasionView;
