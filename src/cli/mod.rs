//! The desktop commands, which docs/command-line.md describes. Scripts rely on their names, so do not rename them.

mod arguments;
mod backup;
mod bench;
mod exit;
mod level;
mod options;
mod play;
mod replay;
mod scores;
mod screenshot;
mod sharing;
mod simulate;
mod store;
mod wav;

use std::process::ExitCode;

use anyhow::Result;
use arguments::{Arguments, Command};
use clap::Parser;

pub fn main() -> ExitCode {
    let ran = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        // clap returns `--help` and `--version` as errors.
        Err(request) if !request.use_stderr() => request.print().map(|()| 0).map_err(Into::into),
        Err(mistake) => Err(anyhow::Error::msg(cause_of(&mistake))),
    };
    ExitCode::from(exit::report(ran))
}

/// Returns the exit status.
fn run(Arguments { command, system }: Arguments) -> Result<u8> {
    match command {
        None => play::title(&system)?,
        Some(Command::Play { mode, run }) => play::mode(mode, &run, &system)?,
        Some(Command::Simulate { mode, run, wav, sound_delay }) => {
            simulate::run(mode, &run, wav.as_deref(), sound_delay / 1000.0, &system)?
        }
        Some(Command::Screenshot(shot)) => screenshot::run(shot, &system)?,
        Some(Command::Replay { file, check: true }) => return replay::check(&file),
        Some(Command::Replay { file, check: false }) => replay::show(&file, &system)?,
        Some(Command::Scores { json }) => scores::print(json, &system)?,
        Some(Command::Check { file }) => return level::check(&file),
        Some(Command::Share { file }) => sharing::share(&file)?,
        Some(Command::Open { code, out: Some(out) }) => sharing::write_back(&code, &out)?,
        Some(Command::Open { code, out: None }) => sharing::play(&code, &system)?,
        Some(Command::Backup { out }) => backup::write(&out, &system)?,
        Some(Command::Restore { file }) => backup::restore(&file, &system)?,
        Some(Command::Bench { json }) => bench::run(json, &system)?,
    }
    Ok(0)
}

/// Returns the first paragraph of clap's message, without the usage and tips that follow.
fn cause_of(mistake: &clap::Error) -> String {
    let message = mistake.to_string();
    let lines = message.trim_start_matches("error: ").lines().map(str::trim).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}
