//! The worker that keeps a stream running while the game is awake.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::{Device, Link};
use crate::engine::audio::Volumes;
use crate::engine::audio::bank::Bank;
use crate::engine::audio::mix::Desk;

const CHECK_EVERY: Duration = Duration::from_millis(200);
const RETRY_EVERY: Duration = Duration::from_millis(500);
/// The volume's glide of 100 ms, and time for the device's buffer to empty.
const FADE_OUT: Duration = Duration::from_millis(180);

/// Each stream gets a new mixer, so nothing from before a sleep or a lost device can play after it.
pub struct Keeper<D> {
    device: D,
    bank: Arc<Bank>,
    link: Arc<Link>,
    playing: bool,
}

impl<D: Device> Keeper<D> {
    pub fn new(device: D, bank: Arc<Bank>, link: Arc<Link>) -> Self {
        Self { device, bank, link, playing: false }
    }

    /// Returns when the link is closed. Unpark the thread after closing it, and on sleeping or waking.
    pub fn run(mut self) {
        while !self.link.is_closed() {
            match self.tend() {
                Some(wait) => thread::park_timeout(wait),
                None => thread::park(),
            }
        }
        self.stop(FADE_OUT);
    }

    /// Brings the device into line with the link. Returns the time until the next look, which is never while asleep.
    fn tend(&mut self) -> Option<Duration> {
        if self.link.take_slept() {
            self.stop(FADE_OUT);
        } else if self.playing && !self.device.is_healthy() {
            self.stop(Duration::ZERO);
        }
        if !self.link.is_awake() {
            return None;
        }
        if !self.playing {
            let (desk, output) = Desk::new(self.bank.clone(), self.link.volumes());
            self.playing = self.device.start(output);
            self.link.swap_desk(self.playing.then_some(desk));
        }
        Some(if self.playing { CHECK_EVERY } else { RETRY_EVERY })
    }

    fn stop(&mut self, grace: Duration) {
        if let Some(mut desk) = self.link.swap_desk(None) {
            desk.set_volumes(Volumes { music: 0.0, effects: 0.0 });
            self.device.stop(grace);
        }
        self.playing = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::audio::Sound;
    use crate::engine::audio::mix::Output;

    #[derive(Default)]
    struct Fake {
        missing: bool,
        output: Option<Output>,
        starts: u32,
        /// What the last stream played after it was told to stop.
        ending: Vec<f32>,
    }

    impl Fake {
        fn listen(&mut self, time: Duration) -> Vec<f32> {
            let mut out = vec![[0.0; 2]; 48 * time.as_millis() as usize];
            if let Some(output) = &mut self.output {
                oddio::run(output, 48_000, &mut out);
            }
            out.into_flattened()
        }

        fn is_sounding(&mut self) -> bool {
            self.listen(Duration::from_millis(50)).iter().any(|&sample| sample != 0.0)
        }
    }

    impl Device for Fake {
        fn start(&mut self, output: Output) -> bool {
            assert!(self.output.is_none());
            self.starts += 1;
            self.output = (!self.missing).then_some(output);
            !self.missing
        }

        fn is_healthy(&mut self) -> bool {
            self.output.is_some()
        }

        fn stop(&mut self, grace: Duration) {
            self.ending = self.listen(grace);
            self.output = None;
        }
    }

    fn keeper_with_a_gong(missing: bool) -> Keeper<Fake> {
        let mut keeper =
            Keeper::new(Fake { missing, ..Fake::default() }, Bank::shared(), Link::new(Volumes::FULL).into());
        keeper.tend();
        keeper.link.play(Sound::Gong.into(), None);
        keeper
    }

    fn assert_starts_afresh(keeper: &mut Keeper<Fake>) {
        keeper.tend();
        assert!(!keeper.device.is_sounding());
        keeper.link.play(Sound::Gong.into(), None);
        assert!(keeper.device.is_sounding());
    }

    #[test]
    fn a_healthy_stream_is_left_alone_and_a_lost_one_is_replaced_at_the_next_look() {
        let mut keeper = keeper_with_a_gong(false);
        assert!(keeper.tend().unwrap() < Duration::from_secs(1));
        assert!(keeper.device.is_sounding() && keeper.device.starts == 1);
        keeper.device.output = None;
        assert_starts_afresh(&mut keeper);
    }

    #[test]
    fn with_no_device_cues_are_dropped_until_one_appears() {
        let mut keeper = keeper_with_a_gong(true);
        assert!(keeper.tend().unwrap() < Duration::from_secs(1));
        assert!(keeper.link.swap_desk(None).is_none());
        keeper.device.missing = false;
        assert_starts_afresh(&mut keeper);
    }

    #[test]
    fn sleep_fades_out_and_then_does_no_work() {
        let mut keeper = keeper_with_a_gong(false);
        keeper.link.set_awake(false);
        assert_eq!([keeper.tend(), keeper.tend()], [None; 2]);
        assert!(keeper.device.output.is_none() && keeper.device.starts == 1);
        let (fading, silent) = keeper.device.ending.split_at(12_000);
        assert!(fading.iter().any(|&sample| sample > 0.05) && silent.iter().all(|&sample| sample == 0.0));
        keeper.link.set_awake(true);
        assert_starts_afresh(&mut keeper);
    }

    #[test]
    fn a_sleep_too_short_to_be_seen_still_clears_the_mix() {
        let mut keeper = keeper_with_a_gong(false);
        keeper.link.set_awake(false);
        keeper.link.set_awake(true);
        assert_starts_afresh(&mut keeper);
    }

    #[test]
    fn volumes_reach_the_running_stream_and_the_next() {
        let mut keeper = keeper_with_a_gong(false);
        keeper.link.set_volumes(Volumes { music: 1.0, effects: 0.0 });
        keeper.device.listen(FADE_OUT);
        assert!(!keeper.device.is_sounding());
        keeper.device.output = None;
        keeper.tend();
        keeper.link.play(Sound::Gong.into(), None);
        assert!(!keeper.device.is_sounding());
    }
}
