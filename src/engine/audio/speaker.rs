//! The game's end of the sound device.

use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::Instant;

use super::bank::Bank;
use super::device::{Device, Latency, Link, Worker};
use super::{Cue, SoundRoute, SoundSet, Volumes};

/// Plays cues on the default device, or drops them while there is none.
pub struct Speaker {
    link: Arc<Link>,
    latency: Arc<Latency>,
    /// The worker is `None` if the system had no thread to spare, which leaves the game silent.
    worker: Option<Thread>,
}

impl Speaker {
    /// Returns at once. Cues are dropped until a worker has synthesised the sounds and opened the device.
    ///
    /// `device` is called on the worker's thread.
    pub fn open<D: Device + 'static>(sets: &[SoundSet], volumes: Volumes, device: fn(Arc<Latency>) -> D) -> Self {
        let (link, latency) = (Arc::new(Link::new(volumes)), Arc::<Latency>::default());
        let (workers_link, workers_latency, sets) = (link.clone(), latency.clone(), sets.to_vec());
        let work = move || Worker::new(device(workers_latency), Bank::of(&sets), workers_link).run();
        let worker = thread::Builder::new().name("sound".into()).spawn(work).ok();
        Self { link, latency, worker: worker.map(|worker| worker.thread().clone()) }
    }

    pub fn play(&mut self, cue: Cue) {
        self.link.play(cue, Some(Instant::now()));
    }

    /// This call neither allocates nor blocks, so it may be made in every frame.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.link.set_volumes(volumes);
    }

    /// While the speaker is asleep its sound fades out and the device is closed. It wakes to silence.
    ///
    /// This call neither allocates nor blocks.
    pub fn set_awake(&mut self, awake: bool) {
        if self.link.set_awake(awake) {
            self.wake_worker();
        }
    }

    pub fn route(&self) -> SoundRoute {
        self.latency.route()
    }

    fn wake_worker(&self) {
        if let Some(worker) = &self.worker {
            worker.unpark();
        }
    }
}

impl Drop for Speaker {
    /// Does not wait for the worker, because closing a device can take seconds.
    fn drop(&mut self) {
        self.link.close();
        self.wake_worker();
    }
}
