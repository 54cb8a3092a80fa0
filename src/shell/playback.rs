//! Plays a replay to its end with no window, to check its result.

use glam::uvec2;

use super::any_mode::AnyMode;
use super::app::{App, Host};
use super::headless::Headless;
use super::launch::Launch;
use super::save::{GameResult, Location, ReplayError};
use super::script::Script;
use crate::engine::calendar::Day;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::sim::Seed;

/// Commands carry their own ticks and places, so any screen at any rate gives the same game.
const ANY_DISPLAY: Display = Display { size: uvec2(1280, 720), density: 2.0, insets: [0.0; 4] };
const ANY_FRAME_RATE: u32 = 30;

pub fn play_out(modes: &'static [AnyMode], launch: Launch) -> Result<GameResult, ReplayError> {
    let mut app = App::new(Host {
        modes,
        display: ANY_DISPLAY,
        language: Language::english(),
        storage: Location::Nowhere,
        today: Day::new,
        entropy: Seed(0),
        has_haptics: false,
        device: String::new(),
    });
    app.start(launch)?;
    Ok(Headless::new(app, Script::default(), ANY_FRAME_RATE).play_out())
}

/// The hash that the replay or the code in a file plays out to, or zero if it cannot be played.
#[cfg(not(desktop))]
pub fn hash_of(modes: &'static [AnyMode], disk: &dyn crate::engine::storage::Disk, path: &std::path::Path) -> u64 {
    use super::sharing::arrival::Arrival;
    let of_a_code = || {
        let text = disk.read(path, super::system::MOST_RECEIVED_MEGABYTES).ok()?;
        let Ok(Arrival::Game(mut challenge)) = Arrival::read(modes, &text) else { return None };
        challenge.work_out(&|| true);
        challenge.to_watch()
    };
    let of_a_replay = super::save::Replay::read(disk, path).and_then(|replay| AnyMode::watch(modes, replay));
    let result = of_a_replay.ok().or_else(of_a_code).and_then(|launch| play_out(modes, launch).ok());
    result.and_then(|result| u64::from_str_radix(&result.hash, 16).ok()).unwrap_or(0)
}
