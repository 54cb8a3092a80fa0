//! `onikiri` and `onikiri play`.

use anyhow::Result;

use super::arguments::{RunOptions, SystemOptions};
use super::exit_if_failed;
use super::options::write_replay;
use crate::app::{App, Mode, Script};
use crate::platform::desktop;
use crate::save::Store;

pub fn title(system: &SystemOptions) -> Result<()> {
    desktop::play(players_app(system)?, system.window(Script::default()), |_, _| true)
}

pub fn mode(mode: &'static Mode, run: &RunOptions, system: &SystemOptions) -> Result<()> {
    let (script, launch) = (run.script()?, run.launch(mode)?);
    let mut app = players_app(system)?;
    app.start(launch).map_err(anyhow::Error::msg)?;
    let (record, closes_at) = (run.record.clone(), run.seconds);
    let mut was_over = false;
    desktop::play(app, system.window(script), move |app, _| {
        let is_over = app.verdict().is_some();
        if is_over && !was_over {
            exit_if_failed(write_replay(app, record.as_deref()));
        }
        was_over = is_over;
        let is_playing = app.session().is_some() && !is_over;
        is_playing || closes_at.is_none_or(|time| app.now() < time)
    })
}

pub fn players_app(system: &SystemOptions) -> Result<App> {
    system.app(Store::open(system.data_folder()?), desktop::entropy())
}
