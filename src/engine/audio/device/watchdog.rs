//! Tells a live stream from a dead one. Some systems just stop asking for samples, and report no error.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32};

/// The number of checks in a row that may find no new buffer.
const MAX_IDLE_CHECKS: i32 = 3;
/// More checks may pass before the first buffer, since Bluetooth can take seconds to start.
const MAX_IDLE_CHECKS_AT_START: i32 = 15;

pub struct Watchdog {
    checks_left: AtomicI32,
    failed: AtomicBool,
}

impl Default for Watchdog {
    fn default() -> Self {
        Self { checks_left: MAX_IDLE_CHECKS_AT_START.into(), failed: false.into() }
    }
}

impl Watchdog {
    /// Records that the device has asked for a buffer.
    pub fn feed(&self) {
        self.checks_left.store(MAX_IDLE_CHECKS, Relaxed);
    }

    pub fn fail(&self) {
        self.failed.store(true, Relaxed);
    }

    /// Whether the stream is alive. Call it at a steady rate.
    pub fn check(&self) -> bool {
        self.checks_left.fetch_sub(1, Relaxed) > 0 && !self.failed.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_be_slow_to_start_but_not_stall() {
        let watchdog = Watchdog::default();
        assert!((0..10).all(|_| watchdog.check()));
        watchdog.feed();
        assert_eq!([(); 4].map(|()| watchdog.check()), [true, true, true, false]);
    }

    #[test]
    fn a_failure_is_final() {
        let watchdog = Watchdog::default();
        watchdog.fail();
        watchdog.feed();
        assert!(!watchdog.check());
    }
}
