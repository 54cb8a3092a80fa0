//! `onikiri replay`.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::arguments::SystemOptions;
use super::exit::warn;
use super::play::players_app;
use super::simulate::print_result;
use crate::engine::storage::FileSystem;
use crate::modes::MODES;
use crate::platform::desktop;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::Launch;
use crate::shell::playback;
use crate::shell::save::{Replay, ReplayError};
use crate::shell::script::Script;

const DIFFERS: u8 = 1;
const DIFFERS_UNDER_NEWER_RULES: u8 = 3;

pub fn show(file: &Path, system: &SystemOptions) -> Result<()> {
    let mut app = players_app(system)?;
    read(file).and_then(|launch| app.start(launch)).map_err(unplayable(file))?;
    desktop::play(app, system.window(Script::default()), |_, _| true)
}

/// Returns the exit status.
pub fn check(file: &Path) -> Result<u8> {
    let launch = read(file).map_err(unplayable(file))?;
    let result = playback::play_out(MODES, launch.clone()).map_err(unplayable(file))?;
    let (replay, version) = (launch.recording().expect("the launch shows a replay"), launch.board.mode.rules.version);
    // A closed pipe must not hide a failed check.
    let printed = print_result(&mut io::stdout(), &result);
    if result == replay.result {
        return printed.map(|()| 0);
    }
    let recorded = serde_json::to_string(&replay.result)?;
    if replay.rules_version < version {
        let versions = format!("version {}, now {}", replay.rules_version, version);
        warn(&format!("older rules ({versions}) recorded this replay, so it may differ from its result: {recorded}"));
        Ok(DIFFERS_UNDER_NEWER_RULES)
    } else {
        warn(&format!("the result differs from the recorded one: {recorded}"));
        Ok(DIFFERS)
    }
}

fn read(file: &Path) -> Result<Launch, ReplayError> {
    AnyMode::watch(MODES, Replay::read(&FileSystem, file)?)
}

fn unplayable(file: &Path) -> impl Fn(ReplayError) -> anyhow::Error {
    move |cause| anyhow!("cannot play the replay {}: {cause}", file.display())
}
