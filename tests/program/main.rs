//! Tests the built program: its commands, its files, its window and its web page. These tests are one test program,
//! which is far quicker to build than many.

#[cfg(target_os = "linux")]
mod alley;
mod arguments;
#[cfg(target_os = "linux")]
mod keep;
mod large_files;
mod levels;
#[cfg(target_os = "linux")]
mod shrine_window;
mod simulate;
mod stored_files;
#[path = "../support/mod.rs"]
mod support;
mod tunes;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;
