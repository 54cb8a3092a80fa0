//! Getting the mix to a sound device, which may be missing, or come and go.

mod keeper;
mod link;
mod pulse;
mod system;

use std::time::Duration;

use super::mix::Output;

pub use keeper::Keeper;
pub use link::Link;
pub use system::SystemDevice;

/// Whatever the system's default output is at the moment. Any call may block.
pub trait Device {
    /// Starts playing `output`, and says whether that worked. Nothing is playing beforehand.
    fn start(&mut self, output: Output) -> bool;

    /// False once the stream has failed or stalled, or another device has become the default.
    fn is_healthy(&mut self) -> bool;

    /// Plays on for `grace`, then lets the device go.
    fn stop(&mut self, grace: Duration);
}
