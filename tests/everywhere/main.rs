//! Tests on other systems, which take too long to install for `./dev test`. `./dev test --everywhere` runs them.
#![cfg(target_os = "linux")]

mod browsers;
#[path = "../support/mod.rs"]
mod support;
mod webdriver;
mod windows;
