//! Sleeps between frames, so that a menu does not keep a core busy even where drawing is done in software.

use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use crate::shell::screen::Pace;

/// The shortest time for a frame, the share of a core that a frame may use, and the longest sleep.
struct Budget(Duration, f32, Duration);

/// Even play at full rate needs a limit, because some displays never wait for a refresh.
const FULL: Budget = Budget(Duration::from_millis(4), f32::INFINITY, Duration::from_millis(4));
/// Used while the atlas is being painted, to leave the cores free for that work.
const WAITING: Budget = Budget(Duration::from_millis(16), 0.5, Duration::from_millis(16));
/// Menu music is sent to the mixer ahead of time. The longest sleep must be shorter than that lead.
const AMBIENT: Budget = Budget(Duration::from_millis(16), 0.25, Duration::from_millis(240));
const STILL: Budget = Budget(Duration::from_millis(60), 0.05, Duration::from_millis(400));

pub struct Pacer {
    frame_began: Instant,
    cpu_then: ProcessTime,
}

impl Pacer {
    pub fn new() -> Self {
        Self { frame_began: Instant::now(), cpu_then: ProcessTime::now() }
    }

    pub fn rest(&mut self, pace: Pace, is_painting: bool) {
        let Budget(shortest, share, longest_rest) = match pace {
            _ if is_painting => WAITING,
            Pace::Full => FULL,
            Pace::Ambient => AMBIENT,
            Pace::Still => STILL,
        };
        let frame = self.cpu_then.elapsed().div_f32(share).max(shortest);
        thread::sleep(frame.saturating_sub(self.frame_began.elapsed()).min(longest_rest));
        *self = Self::new();
    }
}
