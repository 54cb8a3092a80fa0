//! Turns a list of quads into a picture. The list is plain data, so everything above this runs with no window.

mod gpu;
mod page;
mod picture;
mod quads;

pub use gpu::{Renderer, Upload};
pub use page::{Channels, GLYPH_PAGE, GLYPH_PAGE_SIZE, MAX_PAGES, PAGE_SIZE, Page, Patch, uv_on_page};
pub use picture::Picture;
pub use quads::{Ink, Quads, Vertex};
