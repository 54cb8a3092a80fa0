//! Sleeps between frames, so that a menu does not keep a core busy even where drawing is done in software.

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
const IDLE: Budget = Budget(Duration::from_millis(33), 0.055, Duration::from_millis(240));
const STILL: Budget = Budget(Duration::from_millis(60), 0.05, Duration::from_millis(400));

const FRAMES_IN_THE_MEAN: u32 = 8;

pub struct Pacer {
    /// Whether the window keeps its picture through a turn of the loop that draws nothing.
    may_skip: bool,
    /// When the last frame that was drawn began.
    frame_began: Instant,
    cpu_then: ProcessTime,
    /// The CPU time of a frame, as a running mean. Windows counts it in steps of 15.6 ms, so one reading says little.
    mean_cpu: Duration,
    is_skipping: bool,
}

impl Pacer {
    pub fn new(may_skip: bool) -> Self {
        let (frame_began, cpu_then) = (Instant::now(), ProcessTime::now());
        Self { may_skip, frame_began, cpu_then, mean_cpu: Duration::ZERO, is_skipping: false }
    }

    /// Sleeps, and returns whether to draw a frame then. No sleep is long, because the window is deaf meanwhile.
    pub fn rest(&mut self, pace: Pace, is_painting: bool, sleep: impl FnOnce(Duration)) -> bool {
        let cpu = (!self.is_skipping).then(|| std::mem::replace(&mut self.cpu_then, ProcessTime::now()).elapsed());
        sleep(self.rest_after(cpu, self.frame_began.elapsed(), pace, is_painting));
        if !self.is_skipping {
            self.frame_began = Instant::now();
        }
        !self.is_skipping
    }

    /// How long to sleep, this long after a frame began. `cpu` is what that frame used, unless it has been counted.
    fn rest_after(&mut self, cpu: Option<Duration>, lasted: Duration, pace: Pace, is_painting: bool) -> Duration {
        // The painters' time would stay in the mean after they had finished.
        if let Some(cpu) = cpu.filter(|_| !is_painting) {
            self.mean_cpu = (self.mean_cpu * (FRAMES_IN_THE_MEAN - 1) + cpu) / FRAMES_IN_THE_MEAN;
        }
        let Budget(shortest, share, longest_rest) = match pace {
            _ if is_painting => WAITING,
            Pace::Full => FULL,
            Pace::Ambient => AMBIENT,
            Pace::Idle => IDLE,
            Pace::Still => STILL,
        };
        let cpu = cpu.filter(|_| is_painting).unwrap_or(self.mean_cpu);
        let rest = cpu.div_f32(share).max(shortest).saturating_sub(lasted);
        self.is_skipping = self.may_skip && pace == Pace::Idle && !is_painting && rest > longest_rest;
        rest.min(longest_rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds of each sleep, after frames that are charged these microseconds.
    fn rests(pace: Pace, charges: impl IntoIterator<Item = u64>) -> Vec<u128> {
        let mut pacer = Pacer::new(false);
        let rest = |cpu| pacer.rest_after(Some(Duration::from_micros(cpu)), Duration::ZERO, pace, false).as_millis();
        charges.into_iter().map(rest).collect()
    }

    #[test]
    fn a_cpu_clock_with_coarse_steps_does_not_make_a_cheap_menu_stutter() {
        let charges = (0..200).map(|frame| if frame % 16 == 0 { 15_600 } else { 0 });
        assert_eq!(rests(Pace::Ambient, charges), [16; 200]);
    }

    #[test]
    fn an_idle_title_skips_frames_until_one_is_due_or_it_is_touched() {
        let mut pacer = Pacer { mean_cpu: Duration::from_millis(55), ..Pacer::new(true) };
        let mut skips = |lasted, pace| {
            pacer.rest_after(None, Duration::from_millis(lasted), pace, false);
            pacer.is_skipping
        };
        assert_eq!([100, 700, 800].map(|lasted| skips(lasted, Pace::Idle)), [true, true, false]);
        assert!(!skips(100, Pace::Full));
    }

    #[test]
    fn costly_frames_are_spaced_to_their_share_of_a_core() {
        assert_eq!(rests(Pace::Ambient, [10_010; 100])[99], 40);
    }
}
