//! The picture and sound of Sky Hunt.

mod archer;
mod camera;
mod coast;
mod cursor;
mod game_view;
mod hud;
mod lesson;
mod marks;
pub mod pilots;
mod sounds;
#[cfg(test)]
mod tests;

pub use game_view::SkyView;
