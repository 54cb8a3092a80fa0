//! The worker that keeps a stream running while the game is awake.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::link::Link;
use super::output::Device;
use crate::engine::audio::Volumes;
use crate::engine::audio::bank::Bank;
use crate::engine::audio::mix::Mixer;

const CHECK_EVERY: Duration = Duration::from_millis(200);
const RETRY_EVERY: Duration = Duration::from_millis(500);
/// A fade-out lasts for the volume's glide of 100 ms, and then until the device's buffer is empty.
const FADE_OUT: Duration = Duration::from_millis(180);

/// Each stream gets a new mixer, so nothing from before a sleep or a lost device can play after it.
pub struct Worker<D> {
    device: D,
    bank: Arc<Bank>,
    link: Arc<Link>,
    playing: bool,
}

impl<D: Device> Worker<D> {
    pub fn new(device: D, bank: Arc<Bank>, link: Arc<Link>) -> Self {
        Self { device, bank, link, playing: false }
    }

    /// Returns when the link is closed. Unpark the thread after closing it, and on sleeping or waking.
    pub fn run(mut self) {
        while !self.link.is_closed() {
            match self.update() {
                Some(wait) => thread::park_timeout(wait),
                None => thread::park(),
            }
        }
        self.stop(FADE_OUT);
    }

    /// Brings the device into line with the link. Returns the time until the next update, or `None` while asleep.
    fn update(&mut self) -> Option<Duration> {
        if self.link.take_slept() {
            self.stop(FADE_OUT);
        } else if self.playing && !self.device.is_healthy() {
            self.stop(Duration::ZERO);
        }
        if !self.link.is_awake() {
            return None;
        }
        if !self.playing {
            let (mixer, output) = Mixer::new(self.bank.clone(), self.link.volumes());
            self.playing = self.device.start(output);
            self.link.swap_mixer(self.playing.then_some(mixer));
        }
        Some(if self.playing { CHECK_EVERY } else { RETRY_EVERY })
    }

    fn stop(&mut self, grace: Duration) {
        if let Some(mut mixer) = self.link.swap_mixer(None) {
            mixer.set_volumes(Volumes { music: 0.0, effects: 0.0 });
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

    fn worker_with_a_gong(missing: bool) -> Worker<Fake> {
        let mut worker =
            Worker::new(Fake { missing, ..Fake::default() }, Bank::shared(), Link::new(Volumes::FULL).into());
        worker.update();
        worker.link.play(Sound::TEST_GONG.into(), None);
        worker
    }

    fn assert_starts_afresh(worker: &mut Worker<Fake>) {
        worker.update();
        assert!(!worker.device.is_sounding());
        worker.link.play(Sound::TEST_GONG.into(), None);
        assert!(worker.device.is_sounding());
    }

    #[test]
    fn a_healthy_stream_is_left_alone_and_a_lost_one_is_replaced_at_the_next_update() {
        let mut worker = worker_with_a_gong(false);
        assert!(worker.update().unwrap() < Duration::from_secs(1));
        assert!(worker.device.is_sounding() && worker.device.starts == 1);
        worker.device.output = None;
        assert_starts_afresh(&mut worker);
    }

    #[test]
    fn with_no_device_cues_are_dropped_until_one_appears() {
        let mut worker = worker_with_a_gong(true);
        assert!(worker.update().unwrap() < Duration::from_secs(1));
        assert!(worker.link.swap_mixer(None).is_none());
        worker.device.missing = false;
        assert_starts_afresh(&mut worker);
    }

    #[test]
    fn sleep_fades_out_and_then_does_no_work() {
        let mut worker = worker_with_a_gong(false);
        worker.link.set_awake(false);
        assert_eq!([worker.update(), worker.update()], [None; 2]);
        assert!(worker.device.output.is_none() && worker.device.starts == 1);
        let (fading, silent) = worker.device.ending.split_at(12_000);
        assert!(fading.iter().any(|&sample| sample > 0.05) && silent.iter().all(|&sample| sample == 0.0));
        worker.link.set_awake(true);
        assert_starts_afresh(&mut worker);
    }

    #[test]
    fn a_sleep_too_short_to_be_seen_still_clears_the_mix() {
        let mut worker = worker_with_a_gong(false);
        worker.link.set_awake(false);
        worker.link.set_awake(true);
        assert_starts_afresh(&mut worker);
    }

    #[test]
    fn volumes_reach_the_running_stream_and_the_next() {
        let mut worker = worker_with_a_gong(false);
        worker.link.set_volumes(Volumes { music: 1.0, effects: 0.0 });
        worker.device.listen(FADE_OUT);
        assert!(!worker.device.is_sounding());
        worker.device.output = None;
        worker.update();
        worker.link.play(Sound::TEST_GONG.into(), None);
        assert!(!worker.device.is_sounding());
    }
}
