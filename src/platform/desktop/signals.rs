//! Catches the signals that ask the process to end: SIGTERM, SIGINT and SIGHUP.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal;

#[cfg(unix)]
const SIGNALS: [c_int; 3] = [signal::SIGTERM, signal::SIGINT, signal::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [signal::SIGTERM, signal::SIGINT];

pub struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    /// Starts catching the signals. A second signal does not force an exit, because `timeout` and a closing terminal
    /// each send two.
    pub fn catch() -> io::Result<Self> {
        let caught = Self(Arc::default());
        for signal in SIGNALS.into_iter().filter(|&signal| !is_ignored(signal)) {
            signal_hook::flag::register(signal, Arc::clone(&caught.0))?;
        }
        Ok(caught)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// An ignored signal must stay ignored, so that a game that was started under `nohup` outlives its terminal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a call to C")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: a `sigaction` of zeros is valid, and with no new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
