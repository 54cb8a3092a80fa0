//! The picture and sound of Sky Hunt.

mod archer;
mod camera;
mod castaways;
mod coast;
mod hud;
mod lesson;
mod marks;
mod sounds;
#[cfg(test)]
mod tests;
mod view;

pub use view::SkyView;
