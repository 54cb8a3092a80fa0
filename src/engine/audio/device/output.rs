//! What the worker needs from a sound device. The tests use a fake one.

use std::time::Duration;

use crate::engine::audio::mix::Output;

/// Whatever the system's default output is at the moment. Any call may block.
pub trait Device {
    /// Starts playing `output`, and says whether that worked. Nothing is playing beforehand.
    fn start(&mut self, output: Output) -> bool;

    /// A device is unhealthy once its stream has failed or stalled, or another device has become the default.
    fn is_healthy(&mut self) -> bool;

    /// Plays on for `grace`, then closes the device.
    fn stop(&mut self, grace: Duration);
}
