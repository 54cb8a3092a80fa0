//! `onikiri replay`.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::arguments::SystemOptions;
use super::play::players_app;
use super::simulate::print_result;
use super::warn;
use crate::platform::desktop;
use crate::shell::{Playback, Script};

const DIFFERS: u8 = 1;
const DIFFERS_UNDER_NEWER_RULES: u8 = 3;

pub fn show(file: &Path, system: &SystemOptions) -> Result<()> {
    let mut app = players_app(system)?;
    Playback::read(file).and_then(|playback| app.start(playback.launch())).map_err(unplayable(file))?;
    desktop::play(app, system.window(Script::default()), |_, _| true)
}

/// Gives the exit status.
pub fn check(file: &Path) -> Result<u8> {
    let playback = Playback::read(file).map_err(unplayable(file))?;
    let verdict = playback.play_out().map_err(unplayable(file))?;
    let Playback { replay, board } = playback;
    // A closed pipe must not hide a failed check.
    let printed = print_result(&mut io::stdout(), &verdict);
    if verdict == replay.result {
        return printed.map(|()| 0);
    }
    let recorded = serde_json::to_string(&replay.result)?;
    if replay.rules_version < board.mode.rules_version {
        let versions = format!("version {}, now {}", replay.rules_version, board.mode.rules_version);
        warn(&format!("older rules ({versions}) recorded this replay, so it may differ from its result: {recorded}"));
        Ok(DIFFERS_UNDER_NEWER_RULES)
    } else {
        warn(&format!("the result differs from the recorded one: {recorded}"));
        Ok(DIFFERS)
    }
}

fn unplayable(file: &Path) -> impl Fn(String) -> anyhow::Error {
    move |cause| anyhow!("cannot play the replay {}: {cause}", file.display())
}
