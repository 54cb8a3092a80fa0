//! How much of a core the title screen takes, at first and once it has been left alone.

use std::ops::Range;
use std::time::Instant;

use cpu_time::ProcessTime;

use crate::shell::screens::title::IDLE_SECONDS;

/// Each span of the app's time begins once the frame rate has settled.
const SPANS: [Range<f64>; 2] = [5.0..IDLE_SECONDS, IDLE_SECONDS + 3.0..IDLE_SECONDS + 13.0];

#[derive(Default)]
pub struct TitleCost {
    began: Option<(Instant, ProcessTime)>,
    cores: Vec<f64>,
}

impl TitleCost {
    /// Is called after each frame. Returns the share of a core in each span, once both are over.
    pub fn watch(&mut self, now: f64) -> Option<[f64; 2]> {
        let span = SPANS.get(self.cores.len())?;
        if let Some((wall, cpu)) = self.began.take_if(|_| now >= span.end) {
            self.cores.push(cpu.elapsed().div_duration_f64(wall.elapsed()));
        } else if now >= span.start {
            self.began.get_or_insert_with(|| (Instant::now(), ProcessTime::now()));
        }
        self.cores.as_slice().try_into().ok()
    }
}
