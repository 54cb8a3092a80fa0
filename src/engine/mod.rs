//! What any game could use. Nothing here knows this game's modes or its world.

pub mod audio;
pub mod calendar;
pub mod controls;
pub mod graphics;
pub mod input;
pub mod render;
pub mod rules;
pub mod sim;
pub mod sorting;
pub mod storage;
pub mod widgets;
