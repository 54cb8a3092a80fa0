//! Getting the mix to a sound device, which may be missing, or come and go.

mod latency;
mod link;
mod output;
#[cfg(not(target_os = "android"))]
mod system;
mod watchdog;
mod worker;

pub use latency::Latency;
pub use link::Link;
pub use output::Device;
#[cfg(not(target_os = "android"))]
pub use system::SystemDevice;
pub use worker::Worker;
#[cfg(target_os = "android")]
pub use {super::mix::Output, watchdog::Watchdog};
