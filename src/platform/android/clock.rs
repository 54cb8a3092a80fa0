//! The steady clock on which Android gives the times of frames and sounds. `Instant` reads it too, but hides its value.
#![expect(unsafe_code, reason = "a call to C")]

use std::time::{Duration, Instant};

pub fn nanoseconds() -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32).as_nanos() as i64
}

/// The moment at which the clock read `then`, or now if that has not come.
pub fn instant_of(then: i64) -> Instant {
    ago(Duration::from_nanos((nanoseconds() - then).try_into().unwrap_or(0)))
}

pub fn ago(age: Duration) -> Instant {
    let now = Instant::now();
    now.checked_sub(age).unwrap_or(now)
}
