//! Turns a list of quads into a picture. The list is plain data, so everything above this runs with no window.

mod gpu;
mod quads;

pub use gpu::{Picture, Renderer};
pub use quads::{Ink, MAX_PAGES, Page, Patch, Quads, SLATE, SLATE_SIZE, UNTEXTURED, Vertex};
