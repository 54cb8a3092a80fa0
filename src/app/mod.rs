//! The whole game without its window: screens, the clock, touches and the running session.

mod actions;
mod alley;
mod campaign;
mod clock;
mod conclusion;
mod confirmation;
mod controls;
mod curtain;
mod dial;
mod furniture;
mod game;
mod goals;
#[cfg_attr(desktop, allow(dead_code, reason = "the desktop only tests it"))]
mod handheld;
mod input;
mod keep;
mod keys;
mod launch;
mod lobbies;
mod notice;
mod painter;
mod picture;
mod playback;
mod pointers;
mod preferences;
mod quest;
mod registry;
mod rehearsal;
mod run;
mod screens;
mod script;
mod session;
mod shrine;
mod starting;
mod stress;
mod tap_guard;
#[cfg(test)]
mod tests;
mod waiting;
mod watching;
mod worker;

pub use campaign::{Campaign, Room, Stage};
pub use game::{App, Host, Pace};
pub use launch::{Launch, Player};
pub use painter::Painter;
pub use playback::Playback;
pub use pointers::Touch;
pub use registry::{Board, MODES, Mode};
pub use rehearsal::Rehearsal;
pub use screens::Screen;
pub use script::Script;
pub use stress::Stress;

pub use crate::view::{Arrow, Key, PadKey, Phase, Source};
