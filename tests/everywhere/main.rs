//! Tests on other systems, which take too long to install for `./dev test`. `./dev test --everywhere` runs them.
#![cfg(target_os = "linux")]

mod browsers;
#[path = "../support/mod.rs"]
mod support;
mod webdriver;
mod windows;

/// The configuration of ALSA that gives a program a sound device.
const SPEAKER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/everywhere/speaker.conf");
