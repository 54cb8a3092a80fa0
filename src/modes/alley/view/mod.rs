//! Bone Alley's picture and sound.

mod backdrop;
mod blocks;
mod buildings;
mod camera;
mod courier_poses;
mod courier_puppet;
mod debris;
mod effects;
mod game_view;
mod ghost;
mod hud;
mod landmarks;
mod lesson;
pub mod prizes;
mod quarters;
mod runner;
mod skeleton_poses;
mod skeleton_puppet;
mod skeletons;
mod sounds;
#[cfg(test)]
mod tests;
mod thumbs;
mod tiles;

pub use game_view::{AlleyView, LEVEL_NAMES, draw_skyline};
pub use lesson::LESSON_LEVEL;
#[cfg(test)]
pub use thumbs::{Key as ThumbControl, buttons};
