//! Error messages and exit statuses.

use std::io::{self, Write};
use std::path::Path;
use std::process;

use anyhow::Result;

/// The status for a wrong argument, an unreadable file or a missing display.
const REFUSED: u8 = 2;
const LONGEST_MESSAGE: usize = 2000;

/// Prints an error as one line, and returns the exit status.
pub fn report(ran: Result<u8>) -> u8 {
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

/// Reports an error and exits. Work inside a window's loop needs this, because on macOS the loop never returns.
pub fn exit_if_failed(done: Result<()>) {
    if let Err(error) = done {
        process::exit(report(Err(error)).into());
    }
}

pub fn warn(message: &str) {
    // A message may quote a file, which can be very long or hold control characters.
    let line: String = message.chars().take(LONGEST_MESSAGE).map(|it| if it.is_control() { ' ' } else { it }).collect();
    // If standard error is closed, there is nowhere to report that.
    writeln!(io::stderr(), "onikiri: {line}").ok();
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
