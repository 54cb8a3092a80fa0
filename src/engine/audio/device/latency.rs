//! How late a device plays. A sound thread reports it again and again, and the game's thread reads it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use crate::engine::audio::SoundRoute;

/// Single reports jitter by a buffer's length, which would shake the beat.
const REPORTS_IN_THE_MEAN: u32 = 32;
/// cpal never reports an underrun of an output on these two systems.
const REPORTS_UNDERRUNS: bool = !cfg!(any(target_os = "ios", windows));

#[derive(Default)]
pub struct Latency {
    /// The bits of the mean, in seconds.
    mean: AtomicU32,
    is_wireless: AtomicBool,
    /// How many reports the present device has made, up to `REPORTS_IN_THE_MEAN`.
    reports: AtomicU32,
    underruns: AtomicU32,
}

impl Latency {
    /// The last device's delay stands until the new one reports its own.
    pub fn change_device(&self, is_wireless: bool) {
        self.is_wireless.store(is_wireless, Relaxed);
        self.reports.store(0, Relaxed);
    }

    pub fn report(&self, delay: Duration) {
        // AAudio reports no delay until its first sample has been played.
        if delay.is_zero() {
            return;
        }
        let (delay, mean) = (delay.as_secs_f64().min(SoundRoute::LONGEST_DELAY) as f32, self.seconds());
        let reports = (self.reports.load(Relaxed) + 1).min(REPORTS_IN_THE_MEAN);
        self.reports.store(reports, Relaxed);
        self.mean.store((mean + (delay - mean) / reports as f32).to_bits(), Relaxed);
    }

    pub fn count_an_underrun(&self) {
        self.underruns.fetch_add(1, Relaxed);
    }

    pub fn route(&self) -> SoundRoute {
        SoundRoute {
            delay: self.seconds().into(),
            is_wireless: self.is_wireless.load(Relaxed),
            underruns: REPORTS_UNDERRUNS.then(|| self.underruns.load(Relaxed)),
        }
    }

    fn seconds(&self) -> f32 {
        f32::from_bits(self.mean.load(Relaxed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(latency: &Latency, reports: impl IntoIterator<Item = u64>) -> f64 {
        reports.into_iter().map(Duration::from_millis).for_each(|delay| latency.report(delay));
        (1000.0 * latency.route().delay).round()
    }

    #[test]
    fn jitter_is_smoothed_and_a_new_device_is_believed_at_once() {
        let latency = Latency::default();
        assert_eq!(after(&latency, [0, 0, 40]), 40.0);
        assert_eq!(after(&latency, [30, 50].repeat(50)), 40.0);
        latency.change_device(true);
        assert_eq!(after(&latency, [0]), 40.0);
        assert!(after(&latency, [250]) == 250.0 && latency.route().is_wireless);
    }

    #[test]
    fn a_route_that_changes_under_a_running_stream_is_followed_up_to_a_second() {
        let latency = Latency::default();
        assert_eq!(after(&latency, [40].into_iter().chain([250; 250])), 250.0);
        assert_eq!(after(&latency, [u64::MAX; 300]), 1000.0);
    }
}
