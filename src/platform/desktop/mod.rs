//! Linux, macOS and Windows.

mod exchange;
mod files;
mod gamepads;
pub mod heap;
#[cfg(target_os = "linux")]
mod key_places;
#[cfg(target_os = "macos")]
mod macos;
mod pacer;
mod screen;
mod signals;
mod window;

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::engine::calendar::{self, Day};
use crate::engine::graphics::strings::Language;

pub use super::runtime::LOADING_SLICE;
pub use screen::with_renderer;
pub use window::{Options, play};

/// The system's own place for an application's data.
pub fn data_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_dir().join("onikiri"))
}

pub fn today() -> Day {
    let now = SystemTime::now();
    let Ok(timestamp) = Timestamp::try_from(now) else {
        return calendar::day(if now < UNIX_EPOCH { i32::MIN } else { i32::MAX }, 1, 1);
    };
    let date = timestamp.to_zoned_datetime(TimeZone::system()).date();
    calendar::day(date.year().into(), date.month().into(), date.day().into())
}

pub fn language() -> &'static Language {
    Language::nearest(&sys_locale::get_locale().unwrap_or_default())
}
