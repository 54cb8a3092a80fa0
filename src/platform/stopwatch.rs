use std::ops::Sub;
use std::time::{Duration, Instant};

/// A longer wait between frames is a stall, such as a dragged window or a spell in the background. It counts as one
/// short frame, so that the game never runs on unseen.
const LONGEST_FRAME: f64 = 0.35;
const STALL: f64 = 0.05;

/// Keeps the app's time, in seconds. It starts at its first lap.
pub struct Stopwatch<Moment = Instant> {
    last_lap: Option<Moment>,
    time: f64,
}

impl<Moment: Copy + Sub<Output = Duration>> Stopwatch<Moment> {
    pub fn new() -> Self {
        Self { last_lap: None, time: 0.0 }
    }

    /// Gives the time of a frame that begins at `now`.
    pub fn lap(&mut self, now: Moment) -> f64 {
        self.time += self.since_last_lap(now);
        self.last_lap = Some(now);
        self.time
    }

    pub fn is_running(&self) -> bool {
        self.last_lap.is_some()
    }

    /// The best guess for an event that came at some point between the last lap and `now`.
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
