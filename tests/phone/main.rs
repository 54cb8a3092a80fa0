//! Runs the real Activity and the real Android library on a desktop JVM. docs/phones.md says what this cannot test.
#![cfg(target_os = "linux")]

mod builds;
mod controllers;
mod display;
mod friends;
mod interruptions;
mod library;
mod sound;
#[path = "../support/mod.rs"]
mod support;

/// Each mode's `tests/phone.rs`.
mod modes {
    include!(concat!(env!("OUT_DIR"), "/phone_tests.rs"));
}
