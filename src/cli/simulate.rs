//! `onikiri simulate`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::arguments::{RunOptions, SystemOptions};
use super::options::write_replay;
use super::wav::Wav;
use crate::engine::graphics::strings::Language;
use crate::engine::rules::{Outcome, Tally};
use crate::engine::sim::Seed;
use crate::shell::save::{GameResult, Store};
use crate::shell::{Headless, Launch, Mode};

/// The last gong or crash is left this long to die away.
const RING_OUT_SECONDS: f64 = 2.0;

pub fn run(mode: &'static Mode, options: &RunOptions, wav: Option<&Path>, system: &SystemOptions) -> Result<()> {
    let (script, launch) = (options.script()?, options.repeatable_launch(mode)?);
    let mut app = system.app(Store::in_memory(), Seed(0), Language::english())?;
    app.start(Launch { transcribe: true, ..launch }).map_err(anyhow::Error::msg)?;
    let mut wav = wav.map(|path| Wav::create(path, app.volumes())).transpose()?;
    let mut headless = Headless::new(app, script, options.fps);
    let mut out = BufWriter::new(io::stdout().lock());
    // If the reader of the events goes away, the files are still owed.
    let mut printed = Ok(());

    let verdict = loop {
        headless.frame();
        headless.end_run_if_abandoned();
        let app = &mut headless.app;
        let lines = app.session().map(|session| session.take_transcript()).unwrap_or_default();
        printed = printed.and_then(|()| out.write_all(lines.as_bytes()));
        if printed.is_err() && wav.is_none() && options.record.is_none() {
            return Ok(printed?);
        }
        match &mut wav {
            Some(wav) => wav.record(app.now(), app.take_cues())?,
            None => app.take_cues().for_each(drop),
        }
        if let Some(verdict) = app.verdict() {
            break verdict.clone();
        }
    };
    write_replay(&mut headless.app, options.record.as_deref())?;
    if let Some(wav) = wav {
        wav.finish(if verdict.outcome == Outcome::Stopped { 0.0 } else { RING_OUT_SECONDS })?;
    }
    printed?;
    print_result(&mut out, &verdict)
}

pub fn print_result(out: &mut impl Write, verdict: &GameResult) -> Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        t: f64,
        event: &'a str,
        #[serde(flatten)]
        tally: &'a Tally,
        outcome: Outcome,
        hash: &'a str,
    }
    let GameResult { t, outcome, hash, tally } = verdict;
    writeln!(out, "{}", serde_json::to_string(&Line { t: *t, event: "result", tally, outcome: *outcome, hash })?)?;
    Ok(out.flush()?)
}
