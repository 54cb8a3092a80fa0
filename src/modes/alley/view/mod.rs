//! Bone Alley's picture and sound.

mod backdrop;
mod blocks;
mod buildings;
mod camera;
mod courier_poses;
mod courier_puppet;
mod darkness;
mod debris;
mod effects;
mod game_view;
mod ghost;
mod giant;
mod ground;
mod hud;
mod landmarks;
mod lesson;
mod materials;
mod one_thumb;
pub mod prizes;
mod props;
mod quarters;
mod runner;
mod scenes;
mod skeleton_poses;
mod skeleton_puppet;
mod skeletons;
mod sounds;
#[cfg(test)]
mod tests;
mod thumbs;
mod tiles;

pub use game_view::{AlleyView, LEVEL_NAMES};
pub use lesson::LESSON_LEVEL;
pub use scenes::{SHEETS, draw_morning, draw_skyline};
#[cfg(test)]
pub use thumbs::{Key as ThumbControl, buttons};
