//! The whole game without its window: screens, the clock, touches and the running session.

pub mod actions;
pub mod campaign;
pub mod clock;
pub mod conclusion;
pub mod confirmation;
pub mod controls;
pub mod curtain;
pub mod curtain_picture;
pub mod dial;
pub mod furniture;
pub mod game;
pub mod goals;
#[cfg_attr(desktop, allow(dead_code, reason = "the desktop only tests it"))]
pub mod handheld;
pub mod headless;
pub mod hillside;
pub mod input;
pub mod keys;
pub mod launch;
pub mod lobbies;
pub mod notice;
pub mod painter;
pub mod picture;
pub mod playback;
pub mod preferences;
pub mod quest;
pub mod registry;
pub mod run;
pub mod save;
pub mod screens;
pub mod script;
pub mod session;
pub mod starting;
pub mod stress;
pub mod tap_guard;
#[cfg(test)]
mod tests;
pub mod view;
pub mod waiting;
pub mod watching;
pub mod worker;

pub use campaign::{Campaign, Room, Stage};
pub use game::{App, Host, Pace};
pub use headless::Headless;
pub use launch::{Launch, Player};
pub use painter::Painter;
pub use playback::Playback;
pub use registry::{Board, MODES, Mode};
pub use screens::Screen;
pub use script::Script;
pub use stress::Stress;
