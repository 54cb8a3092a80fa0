use std::ops::Sub;
use std::time::{Duration, Instant};

/// A gap between frames that is longer than this many seconds is a stall, such as a dragged window or time in the
/// background. A stall counts as one short frame, so that the game does not advance while the player cannot see it.
const LONGEST_FRAME: f64 = 0.35;
const STALL: f64 = 0.05;

/// The app's clock, in seconds. It starts at the first call to `lap`.
pub struct Stopwatch<Moment = Instant> {
    last_lap: Option<Moment>,
    time: f64,
}

impl<Moment: Copy + Ord + Sub<Output = Duration>> Stopwatch<Moment> {
    pub fn new() -> Self {
        Self { last_lap: None, time: 0.0 }
    }

    /// Returns the app's time for a frame that begins at `now`.
    pub fn lap(&mut self, now: Moment) -> f64 {
        self.time += self.since_last_lap(now);
        // A refresh may be announced after a later event has started a frame.
        self.last_lap = self.last_lap.max(Some(now));
        self.time
    }

    pub fn is_running(&self) -> bool {
        self.last_lap.is_some()
    }

    /// Estimates the time of an event that came at some point between the last lap and `now`.
    pub fn midway_to(&self, now: Moment) -> f64 {
        self.time + self.since_last_lap(now) / 2.0
    }

    fn since_last_lap(&self, now: Moment) -> f64 {
        let seconds = self.last_lap.map_or(0.0, |last| (now - last).as_secs_f64());
        if seconds > LONGEST_FRAME { STALL } else { seconds }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_keeps_time_except_through_a_stall() {
        let (mut stopwatch, start) = (Stopwatch::new(), Instant::now());
        let times = [500, 750, 9750].map(|milliseconds| stopwatch.lap(start + Duration::from_millis(milliseconds)));
        assert_eq!(times, [0.0, 0.25, 0.25 + STALL]);
    }
}
