//! `onikiri replay`.

use std::io;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};

use super::arguments::{self, SystemOptions};
use super::play::players_app;
use super::simulate::print_result;
use super::{options, warn};
use crate::app::{App, Launch, Mode, Player, Rehearsal, Script};
use crate::platform::desktop;
use crate::save::{Replay, Store};
use crate::sim::{Seed, Tick};

const DIFFERS: u8 = 1;
const DIFFERS_UNDER_NEWER_RULES: u8 = 3;
/// Commands carry their own ticks, so any rate gives the same game.
const FRAMES_PER_SECOND: u32 = 30;

pub fn show(file: &Path, system: &SystemOptions) -> Result<()> {
    let mut app = players_app(system)?;
    start(file, &mut app)?;
    desktop::play(app, system.window(Script::default()), |_, _| true)
}

/// Gives the exit status.
pub fn check(file: &Path, system: &SystemOptions) -> Result<u8> {
    let mut app = system.app(Store::in_memory(), Seed(0))?;
    let (replay, mode) = start(file, &mut app)?;
    let verdict = Rehearsal::new(app, Script::default(), FRAMES_PER_SECOND).play_out();
    // A closed pipe must not hide a failed check.
    let printed = print_result(&mut io::stdout(), &verdict);
    if verdict == replay.result {
        return printed.map(|()| 0);
    }
    let recorded = serde_json::to_string(&replay.result)?;
    if replay.rules_version < mode.rules_version {
        let versions = format!("version {}, now {}", replay.rules_version, mode.rules_version);
        warn(&format!("older rules ({versions}) recorded this replay, so it may differ from its result: {recorded}"));
        Ok(DIFFERS_UNDER_NEWER_RULES)
    } else {
        warn(&format!("the result differs from the recorded one: {recorded}"));
        Ok(DIFFERS)
    }
}

fn start(file: &Path, app: &mut App) -> Result<(Rc<Replay>, &'static Mode)> {
    let mut start = || {
        let replay = Rc::new(Replay::read(file).map_err(|error| anyhow!(error))?);
        let mode =
            arguments::mode(&replay.mode).map_err(|modes| anyhow!("there is no mode {:?}; {modes}", replay.mode))?;
        ensure!(
            replay.rules_version <= mode.rules_version,
            "newer rules (version {}) recorded it",
            replay.rules_version
        );
        let launch = Launch {
            seed: Some(replay.seed),
            player: Player::Replay(replay.clone()),
            limit: Some(Tick::nearest(replay.result.t)),
            ..Launch::new(options::board(mode, &replay.rules)?)
        };
        app.start(launch).map_err(anyhow::Error::msg)?;
        Ok((replay, mode))
    };
    start().with_context(|| format!("cannot play the replay {}", file.display()))
}
