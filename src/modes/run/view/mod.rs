//! The picture and sound of Oni Run.

mod aim;
mod burst;
mod callouts;
mod camera;
mod chased;
mod daylight;
pub mod ending;
mod fireworks;
mod flash;
mod game_view;
mod ghost;
mod hero;
mod hud;
pub mod journey;
mod lesson;
mod overhead;
mod packs;
mod perspective;
mod roads;
mod roadside;
mod scenery;
mod slash;
mod sounds;
mod staging;
pub mod story;
mod strip;
mod taps;
mod target;
#[cfg(test)]
mod tests;
mod timing_plot;
mod winding_road;

pub use camera::Camera;
pub use game_view::RunView;
pub use ghost::Ghost;
pub use hero::draw_a_runner;
pub use staging::Staging;
