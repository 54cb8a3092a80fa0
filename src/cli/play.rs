//! `onikiri` and `onikiri play`.

use anyhow::Result;

use super::arguments::{RunOptions, SystemOptions};
use super::exit_if_failed;
use super::options::write_replay;
use crate::platform::{self, desktop};
use crate::shell::save::Store;
use crate::shell::{App, Mode, Script};

pub fn title(system: &SystemOptions) -> Result<()> {
    desktop::play(players_app(system)?, system.window(Script::default()), |_, _| true)
}

pub fn mode(mode: &'static Mode, run: &RunOptions, system: &SystemOptions) -> Result<()> {
    let (script, launch) = (run.script()?, run.launch(mode)?);
    let mut app = players_app(system)?;
    if run.taps.is_some() {
        app.expect_a_script();
    }
    app.start(launch).map_err(anyhow::Error::msg)?;
    let (mut record, closes_at) = (run.record.clone(), run.seconds);
    desktop::play(app, system.window(script), move |app, _| {
        let is_over = app.verdict().is_some();
        // Only the first run is recorded, so that Retry never overwrites it.
        exit_if_failed(write_replay(app, record.take_if(|_| is_over).as_deref()));
        let is_playing = app.session().is_some() && !is_over;
        is_playing || closes_at.is_none_or(|time| app.now() < time)
    })
}

pub fn players_app(system: &SystemOptions) -> Result<App> {
    system.app(Store::open(system.data_folder()?), platform::entropy(), desktop::language())
}
