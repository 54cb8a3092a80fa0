//! Turns a list of quads into a picture. The list is plain data, so everything above this runs with no window.

mod gpu;
mod quads;

pub use gpu::{Picture, Renderer};
pub use quads::{GLYPH_PAGE, GLYPH_PAGE_SIZE, Ink, MAX_PAGES, Page, Patch, Quads, UNTEXTURED, Vertex};
