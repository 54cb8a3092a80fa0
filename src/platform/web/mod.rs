//! The entry point for browsers. The page's HTML and JavaScript are in `web/`, and docs/web.md describes them.
#![expect(unsafe_code, reason = "names that JavaScript calls")]

mod exchange;
mod gamepads;
mod page;
mod sound;
mod storage;
mod tab;
mod worker;

use std::cell::Cell;
use std::path::Path;

use glam::uvec2;
use miniquad::conf::Conf;

use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::platform::events::Handler;
use crate::platform::runtime::Runtime;
use crate::shell::app::{App, Host};
use crate::shell::playback;
use crate::shell::save::Location;
use storage::LocalStorage;
use tab::Tab;

pub use page::now;
pub use sound::Speaker;
pub use worker::Worker;

/// The prefix of the game's keys in local storage, which other pages on the same site also use.
const FOLDER: &str = "onikiri";

thread_local!(static PREPARED: Cell<Option<Runtime>> = const { Cell::new(None) });

/// Opens the game for a screen of this many pixels. It needs no WebGL, so the title's art is painted while that starts.
#[unsafe(no_mangle)]
extern "C" fn onikiri_prepare(width: u32, height: u32, density: f32) {
    let mut app = App::new(Host {
        modes: MODES,
        display: Display { size: uvec2(width, height), density, insets: page::insets() },
        language: Language::nearest(&page::ask(&["language"]).unwrap_or_default()),
        storage: Location::On(&LocalStorage, FOLDER.into()),
        today: page::today,
        entropy: Seed(page::entropy()),
        device: page::ask(&["browser"]).unwrap_or_default(),
        has_haptics: page::can_vibrate(),
    });
    // The page's icon covers the wait for the title, so a curtain after it would only add to that.
    app.open_the_curtain();
    let mut runtime = Runtime::new(app, false);
    runtime.advance(0.0);
    PREPARED.set(Some(runtime));
}

/// Starts the frames.
#[unsafe(no_mangle)]
extern "C" fn main() {
    let runtime = PREPARED.take().expect("the page calls onikiri_prepare first");
    miniquad::start(Conf { high_dpi: true, sample_count: 0, ..Default::default() }, || {
        Box::new(Handler(Tab::new(runtime)))
    });
}

/// Plays the replay that is stored as `replay.json`. The browser tests use this to check that the WebAssembly module
/// plays exactly as the desktop build does.
#[unsafe(no_mangle)]
extern "C" fn onikiri_replay_hash() -> u64 {
    playback::hash_of(MODES, &LocalStorage, Path::new("replay.json"))
}
