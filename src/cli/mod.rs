//! The desktop commands. docs/command-line.md is their manual, and their names are a contract.

mod arguments;
mod bench;
mod level;
mod options;
mod play;
mod replay;
mod scores;
mod screenshot;
mod simulate;
mod wav;

use std::io::{self, Write};
use std::process::{self, ExitCode};

use anyhow::Result;
use arguments::{Arguments, Command};
use clap::Parser;

/// A wrong argument, an unreadable file or a missing display.
const REFUSED: u8 = 2;
const LONGEST_MESSAGE: usize = 2000;

pub fn main() -> ExitCode {
    let ran = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        // Help and the version.
        Err(request) if !request.use_stderr() => request.print().map(|()| 0).map_err(Into::into),
        Err(mistake) => Err(anyhow::Error::msg(cause_of(&mistake))),
    };
    ExitCode::from(report(ran))
}

/// Gives the exit status.
fn run(Arguments { command, system }: Arguments) -> Result<u8> {
    match command {
        None => play::title(&system)?,
        Some(Command::Play { mode, run }) => play::mode(mode, &run, &system)?,
        Some(Command::Simulate { mode, run, wav }) => simulate::run(mode, &run, wav.as_deref(), &system)?,
        Some(Command::Screenshot { subject, mode, out, run }) => screenshot::run(subject, mode, out, &run, &system)?,
        Some(Command::Replay { file, check: true }) => return replay::check(&file),
        Some(Command::Replay { file, check: false }) => replay::show(&file, &system)?,
        Some(Command::Scores { json }) => scores::print(json, &system)?,
        Some(Command::Check { file }) => return level::check(&file),
        Some(Command::Bench { json }) => bench::run(json, &system)?,
    }
    Ok(0)
}

/// Prints an error as one line, and gives the exit status.
fn report(ran: Result<u8>) -> u8 {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match ran {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => 0,
        Err(error) => {
            warn(&format!("{error:#}"));
            REFUSED
        }
    }
}

/// For work that is done inside a window's loop, which on macOS never returns to `main`.
fn exit_if_failed(done: Result<()>) {
    if let Err(error) = done {
        process::exit(report(Err(error)).into());
    }
}

fn warn(message: &str) {
    // A message may quote a file, which can hold anything.
    let line: String = message.chars().take(LONGEST_MESSAGE).map(|it| if it.is_control() { ' ' } else { it }).collect();
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "onikiri: {line}").ok();
}

/// clap's first paragraph, without its usage and tips.
fn cause_of(mistake: &clap::Error) -> String {
    let message = mistake.to_string();
    let lines = message.trim_start_matches("error: ").lines().map(str::trim).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}
