//! A browser. The page is in `web/`, and docs/web.md is the manual.
#![expect(unsafe_code, reason = "names that JavaScript calls")]

mod page;
mod sound;
mod storage;
mod tab;

use std::path::Path;

use miniquad::conf::Conf;

use crate::engine::graphics::strings::Language;
use crate::engine::sim::Seed;
use crate::shell::save::{Replay, Store};
use crate::shell::{App, Host, Playback};
use storage::LocalStorage;
use tab::Tab;

pub use sound::Speaker;

/// The start of every key in the storage, which other pages on the same site share.
const FOLDER: &str = "onikiri";

/// miniquad's loader calls this.
#[unsafe(no_mangle)]
extern "C" fn main() {
    miniquad::start(Conf { high_dpi: true, sample_count: 0, ..Default::default() }, || {
        Box::new(Tab::new(App::new(Host {
            display: tab::display(),
            language: Language::nearest(&page::ask(&["language"]).unwrap_or_default()),
            store: Store::open_on(&LocalStorage, FOLDER.into()),
            today: page::today,
            entropy: Seed(page::entropy()),
            has_haptics: page::can_vibrate(),
        })))
    });
}

/// Plays the replay that is stored as `replay.json`. The browser's tests use this to show that the module which ships
/// plays as the desktop does.
#[unsafe(no_mangle)]
extern "C" fn onikiri_replay_hash() -> u64 {
    Replay::read(&LocalStorage, Path::new("replay.json")).map_or(0, Playback::hash_of)
}
