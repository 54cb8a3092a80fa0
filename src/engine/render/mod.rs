//! Turns a list of quads into a picture. The list is plain data, so everything above this runs with no window.

mod gpu;
mod page;
mod quads;

pub use gpu::{Picture, Renderer};
pub use page::{Channels, GLYPH_PAGE, GLYPH_PAGE_SIZE, MAX_PAGES, PAGE_SIZE, Page, Patch, uv_on_page};
pub use quads::{Ink, Quads, Vertex};
