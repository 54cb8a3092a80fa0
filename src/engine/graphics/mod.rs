//! Sprites, shapes and text, drawn into a list of quads.

pub mod art;
pub mod canvas;
pub mod colour;
pub mod data;
pub mod motion;
mod occlusion;
pub mod particles;
pub mod popups;
pub mod qr;
pub mod rect;
pub mod shake;
pub mod strings;
pub mod text;
pub mod viewport;
