//! The real device, through cpal. Android has one of its own, in `platform`.

use std::sync::Arc;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{DeviceId, ErrorKind, FromSample, InterfaceType, SampleFormat, SizedSample, StreamConfig};

use super::latency::Latency;
use super::output::Device;
use super::watchdog::Watchdog;
use crate::engine::audio::mix::{Frame, Output};

pub struct SystemDevice {
    host: cpal::Host,
    latency: Arc<Latency>,
    open: Option<Open>,
}

struct Open {
    _stream: cpal::Stream,
    id: Option<DeviceId>,
    watchdog: Arc<Watchdog>,
}

impl SystemDevice {
    pub fn new(latency: Arc<Latency>) -> Self {
        Self { host: cpal::default_host(), latency, open: None }
    }

    fn open(&self, output: Output) -> Option<Open> {
        // ALSA prints its failures unless this thread gives it a buffer for them. Each call empties the buffer.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let device = self.host.default_output_device()?;
        let config = device.default_output_config().ok()?;
        let build = match config.sample_format() {
            SampleFormat::F32 => build_stream::<f32>,
            SampleFormat::F64 => build_stream::<f64>,
            SampleFormat::I8 => build_stream::<i8>,
            SampleFormat::I16 => build_stream::<i16>,
            SampleFormat::I24 => build_stream::<cpal::I24>,
            SampleFormat::I32 => build_stream::<i32>,
            SampleFormat::I64 => build_stream::<i64>,
            SampleFormat::U8 => build_stream::<u8>,
            SampleFormat::U16 => build_stream::<u16>,
            SampleFormat::U24 => build_stream::<cpal::U24>,
            SampleFormat::U32 => build_stream::<u32>,
            SampleFormat::U64 => build_stream::<u64>,
            _ => return None,
        };
        let watchdog = Arc::<Watchdog>::default();
        self.latency
            .change_device(device.description().is_ok_and(|it| it.interface_type() == InterfaceType::Bluetooth));
        let stream = build(&device, config.config(), output, watchdog.clone(), self.latency.clone())?;
        stream.play().ok()?;
        Some(Open { _stream: stream, id: device.id().ok(), watchdog })
    }
}

impl Device for SystemDevice {
    fn start(&mut self, output: Output) -> bool {
        self.open = self.open(output);
        self.open.is_some()
    }

    fn is_healthy(&mut self) -> bool {
        let default = self.host.default_output_device().and_then(|device| device.id().ok());
        self.open.as_ref().is_some_and(|open| open.watchdog.check() && open.id == default)
    }

    fn stop(&mut self, grace: Duration) {
        std::thread::sleep(grace);
        self.open = None;
    }
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mut output: Output,
    watchdog: Arc<Watchdog>,
    latency: Arc<Latency>,
) -> Option<cpal::Stream> {
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let (errors_watchdog, errors_latency) = (watchdog.clone(), latency.clone());
    let mut staging = vec![[0.0; 2]; 1024];
    let fill = move |buffer: &mut [T], info: &cpal::OutputCallbackInfo| {
        watchdog.feed();
        latency.report(info.timestamp().playback.saturating_duration_since(info.timestamp().callback));
        for chunk in buffer.chunks_mut(staging.len() * channels) {
            let frames = &mut staging[..chunk.len() / channels];
            oddio::run(&mut output, rate, frames);
            interleave(frames, channels, chunk);
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        // A stream plays on after these three kinds of error.
        ErrorKind::Xrun => errors_latency.count_an_underrun(),
        ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged => {}
        _ => errors_watchdog.fail(),
    };
    device.build_output_stream(config, fill, on_error, Some(Duration::from_secs(2))).ok()
}

/// A mono device gets both sides. Channels beyond the front pair are silent.
fn interleave<T: SizedSample + FromSample<f32>>(frames: &[Frame], channels: usize, out: &mut [T]) {
    for (&[left, right], slots) in frames.iter().zip(out.chunks_mut(channels)) {
        let front = if channels == 1 { [0.5 * (left + right), 0.0] } else { [left, right] };
        for (channel, slot) in slots.iter_mut().enumerate() {
            *slot = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_laid_out_in_the_devices_channels_and_format() {
        let frames = [[0.5, 0.0], [-0.5, -0.25]];
        let (mut mono, mut surround) = ([9_i16; 2], [9_u8; 8]);
        interleave(&frames, 1, &mut mono);
        interleave(&frames, 4, &mut surround);
        assert_eq!(mono, [8192, -12288]);
        assert_eq!(surround, [192, 128, 128, 128, 64, 96, 128, 128]);
    }
}
