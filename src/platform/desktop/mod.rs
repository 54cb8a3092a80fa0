//! Linux, macOS and Windows.

pub mod heap;
mod pacer;
mod screen;
mod window;

use std::path::PathBuf;

pub use screen::with_renderer;
pub use window::{Options, play};

use crate::view::strings::Language;

/// The system's own place for an application's data.
pub fn data_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().join("onikiri"))
}

pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

pub fn language() -> &'static Language {
    Language::nearest(&sys_locale::get_locale().unwrap_or_default())
}
