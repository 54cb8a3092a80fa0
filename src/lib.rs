//! Onikiri: a samurai runs, one tap swings his sword, and a pack of oni bursts away.
//!
//! The library offers only its entry points. docs/architecture.md explains what is behind them.

#![cfg_attr(
    not(desktop),
    allow(dead_code, unused_imports, reason = "some of the game serves only the desktop's commands")
)]

#[cfg(desktop)]
mod cli;
mod engine;
mod modes;
mod platform;
mod shell;
mod world;

/// Runs the desktop command line on this process's arguments.
#[cfg(desktop)]
pub fn desktop_main() -> std::process::ExitCode {
    cli::main()
}
