//! Tells a live stream from a dead one. Some systems just stop asking for samples, and report no error.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32};

/// Checks in a row that may find no new buffer.
const PATIENCE: i32 = 3;
/// The same before the first buffer, since Bluetooth can take seconds to start.
const PATIENCE_AT_START: i32 = 15;

pub struct Pulse {
    checks_left: AtomicI32,
    failed: AtomicBool,
}

impl Default for Pulse {
    fn default() -> Self {
        Self { checks_left: PATIENCE_AT_START.into(), failed: false.into() }
    }
}

impl Pulse {
    /// The device asked for a buffer.
    pub fn beat(&self) {
        self.checks_left.store(PATIENCE, Relaxed);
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
        let pulse = Pulse::default();
        assert!((0..10).all(|_| pulse.check()));
        pulse.beat();
        assert_eq!([(); 4].map(|()| pulse.check()), [true, true, true, false]);
    }

    #[test]
    fn a_failure_is_final() {
        let pulse = Pulse::default();
        pulse.fail();
        pulse.beat();
        assert!(!pulse.check());
    }
}
