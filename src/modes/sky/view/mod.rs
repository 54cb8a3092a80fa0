//! The picture and sound of Sky Hunt.

mod archer;
mod camera;
mod castaways;
mod coast;
mod game_view;
mod hud;
mod lesson;
mod marks;
mod sounds;
#[cfg(test)]
mod tests;

pub use game_view::SkyView;
