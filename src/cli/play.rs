//! `onikiri` and `onikiri play`.

use anyhow::Result;

use super::arguments::{RunOptions, SystemOptions};
use super::exit::exit_if_failed;
use super::options::write_replay;
use crate::engine::storage::FileSystem;
use crate::platform::{self, desktop};
use crate::shell::any_mode::AnyMode;
use crate::shell::app::App;
use crate::shell::save::Location;
use crate::shell::script::Script;

pub fn title(system: &SystemOptions) -> Result<()> {
    desktop::play(players_app(system)?, system.window(Script::default()), |_, _| true)
}

pub fn mode(mode: &'static AnyMode, run: &RunOptions, system: &SystemOptions) -> Result<()> {
    let (script, launch) = (run.script()?, run.launch(mode)?);
    let mut app = players_app(system)?;
    if run.taps.is_some() {
        app.context_mut().expect_a_script();
    }
    app.start(launch)?;
    let (mut record, closes_at) = (run.record.clone(), run.seconds);
    desktop::play(app, system.window(script), move |app, _| {
        let is_over = app.first_game().is_some_and(|game| game.session.result().is_some());
        // Only the first run is recorded, so that Retry never overwrites it.
        exit_if_failed(write_replay(app, record.take_if(|_| is_over).as_deref()));
        let is_playing = app.game().is_some() && app.result().is_none();
        is_playing || closes_at.is_none_or(|time| app.context().now < time)
    })
}

pub fn players_app(system: &SystemOptions) -> Result<App> {
    system.app(Location::On(&FileSystem, system.data_folder()?), platform::entropy(), desktop::language())
}
