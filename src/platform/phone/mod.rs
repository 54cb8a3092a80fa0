//! What Android and iOS have in common.

mod messages;
mod phone_app;
mod system;

pub use messages::{AllowedSound, PhoneEvent, Request};
use miniquad::conf::Conf;
pub use phone_app::{FrameRate, PhoneApp};

pub fn window() -> Conf {
    // miniquad's default sample count of 1 turns on 4x multisampling.
    // With `fullscreen`, miniquad would call its own Activity class. The project's Activity fills the screen by itself.
    Conf { high_dpi: true, sample_count: 0, fullscreen: false, ..Default::default() }
}
