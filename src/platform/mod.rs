//! The code that differs between systems: the entry point, the window, input, and where files are stored.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
pub mod desktop;
#[cfg(not(phone))]
mod events;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(not(target_os = "ios"))]
mod keys;
#[cfg(phone)]
mod phone;
mod received;
mod runtime;
#[cfg(not(web))]
pub mod scheduling;
mod stopwatch;
#[cfg(web)]
mod web;

use std::hash::{BuildHasher, RandomState};

use crate::engine::sim::Seed;

pub fn entropy() -> Seed {
    Seed(RandomState::new().hash_one(()))
}
