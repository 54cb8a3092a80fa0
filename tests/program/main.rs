//! Tests the built program: its commands, its files, its window and its web page. These tests are one test program,
//! which is far quicker to build than many.

mod arguments;
#[cfg(target_os = "linux")]
mod friends;
mod large_files;
mod sharing;
mod simulate;
mod stored_files;
#[path = "../support/mod.rs"]
mod support;
mod tunes;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;

/// Each mode's `tests/program/mod.rs`.
mod modes {
    include!(concat!(env!("OUT_DIR"), "/program_tests.rs"));
}
