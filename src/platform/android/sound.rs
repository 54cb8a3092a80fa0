//! The sound device, through AAudio. cpal leaves AAudio's buffer at its largest, and gives no way to shrink it.
#![expect(unsafe_code, reason = "AAudio passes its buffer as a raw pointer")]

use std::sync::Arc;
use std::time::Duration;
use std::{slice, thread};

use ndk::audio::{AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder, Clockid};

use super::clock;
use crate::engine::audio::device::{Device, Latency, Output, Watchdog};

/// The hardware takes samples a burst at a time, so the shortest buffer holds the one that is playing and the next.
const BURSTS_AT_FIRST: i32 = 2;
const LAST_CALLBACK: Duration = Duration::from_millis(20);

pub struct SystemDevice {
    latency: Arc<Latency>,
    open: Option<(AudioStream, Arc<Watchdog>)>,
}

impl SystemDevice {
    pub fn new(latency: Arc<Latency>) -> Self {
        Self { latency, open: None }
    }

    fn open(&self, mut output: Output) -> ndk::audio::Result<(AudioStream, Arc<Watchdog>)> {
        let (watchdog, latency, mut underruns) = (Arc::<Watchdog>::default(), self.latency.clone(), 0);
        let (fills_watchdog, errors_watchdog) = (watchdog.clone(), watchdog.clone());
        // No sample rate is asked for, because Android leaves its low-latency path for any but the hardware's.
        let stream = AudioStreamBuilder::new()?
            .performance_mode(AudioPerformanceMode::LowLatency)
            .format(AudioFormat::PCM_Float)
            .channel_count(2)
            .error_callback(Box::new(move |_, _| errors_watchdog.fail()))
            .data_callback(Box::new(move |stream, buffer, frames| {
                fills_watchdog.feed();
                if std::mem::replace(&mut underruns, stream.x_run_count()) < underruns {
                    latency.count_an_underrun();
                    resize(stream, stream.buffer_size_in_frames() + stream.frames_per_burst());
                }
                // SAFETY: the buffer holds this many frames of the format that was asked for, which is two floats.
                let frames = unsafe { slice::from_raw_parts_mut(buffer.cast(), frames.try_into().unwrap_or(0)) };
                oddio::run(&mut output, stream.sample_rate().unsigned_abs(), frames);
                AudioCallbackResult::Continue
            }))
            .open_stream()?;
        resize(&stream, BURSTS_AT_FIRST * stream.frames_per_burst());
        // Java says whether the route is wireless.
        self.latency.change_device(false);
        stream.request_start()?;
        Ok((stream, watchdog))
    }
}

impl Device for SystemDevice {
    fn start(&mut self, output: Output) -> bool {
        self.open = self.open(output).ok();
        self.open.is_some()
    }

    /// AAudio fails a stream when the route changes.
    fn is_healthy(&mut self) -> bool {
        let Some((stream, watchdog)) = &self.open else { return false };
        // Android 10 and earlier can crash if the callback asks for a timestamp, so it is asked for here.
        delay_of(stream).into_iter().for_each(|delay| self.latency.report(delay));
        watchdog.check()
    }

    fn stop(&mut self, grace: Duration) {
        thread::sleep(grace);
        // Android 9 and earlier may run a callback after a running stream has been closed and freed.
        if let Some((stream, _)) = self.open.take() {
            stream.request_pause().ok();
            thread::sleep(LAST_CALLBACK);
        }
    }
}

/// AAudio keeps the size within the buffer's capacity. If it refuses, the stream plays on as it is.
fn resize(stream: &AudioStream, frames: i32) {
    stream.set_buffer_size_in_frames(frames).ok();
}

/// The time until the next frame that is written will be heard. There is none until the first has been played.
fn delay_of(stream: &AudioStream) -> Option<Duration> {
    let played = stream.timestamp(Clockid::Monotonic).ok()?;
    let queued = (stream.frames_written() - played.frame_position) as f64 / f64::from(stream.sample_rate());
    Duration::try_from_secs_f64(queued + (played.time_nanoseconds - clock::nanoseconds()) as f64 / 1e9).ok()
}
