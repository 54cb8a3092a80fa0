use crate::engine::graphics::motion::age;

/// A tap that follows an ignored one within this long is ignored too.
const MASHING_SECONDS: f32 = 0.22;

/// Keeps taps that were meant for the last screen from pressing something on a new one.
pub struct TapGuard {
    until: f64,
    ignored_at: f64,
}

impl TapGuard {
    pub fn new(since: f64, seconds: f32) -> Self {
        Self { until: since + f64::from(seconds), ignored_at: since }
    }

    pub fn ignores_tap(&mut self, time: f64) -> bool {
        let ignores = time < self.until || age(time, self.ignored_at) < MASHING_SECONDS;
        if ignores {
            self.ignored_at = time;
        }
        ignores
    }
}
