//! What Android and iOS have in common.

mod handset;
mod messages;
mod system;

pub use handset::{FrameRate, Handset};
pub use messages::{Airtime, Request, Signal};
use miniquad::conf::Conf;

pub fn window() -> Conf {
    // miniquad's default sample count of 1 turns on 4x multisampling.
    // With `fullscreen`, it would call an Activity of its own, and the project's Activity fills the screen by itself.
    Conf { high_dpi: true, sample_count: 0, fullscreen: false, ..Default::default() }
}
