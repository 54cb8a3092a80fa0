use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::exit::cannot_write;
use crate::engine::audio::{Cue, Recorder, SAMPLE_RATE, Volumes};

/// A WAV file's sizes are 32-bit, which at this sample rate allows a little over six hours.
const MOST_SECONDS: f64 = 6.0 * 3600.0;

/// A WAV file of the game's mixed sound, as 16-bit stereo.
pub struct Wav {
    path: PathBuf,
    recorder: Recorder,
    writer: WavWriter<BufWriter<File>>,
    time: f64,
}

impl Wav {
    pub fn create(path: &Path, volumes: Volumes) -> Result<Self> {
        let spec =
            WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let writer = WavWriter::create(path, spec).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), recorder: Recorder::new(&crate::modes::sound_sets(), volumes), writer, time: 0.0 })
    }

    /// Writes the sound up to `time`, and starts playing the cues at that time.
    pub fn record(&mut self, time: f64, cues: impl IntoIterator<Item = Cue>) -> Result<()> {
        ensure!(time <= MOST_SECONDS, "a WAV file holds six hours at most");
        self.time = time;
        let due = (time * f64::from(SAMPLE_RATE)).round() as u32;
        let mut frames = vec![[0.0; 2]; due.saturating_sub(self.writer.duration()) as usize];
        self.recorder.render(&mut frames);
        let mut samples = frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
        samples.try_for_each(|sample| self.writer.write_sample(sample)).with_context(|| cannot_write(&self.path))?;
        cues.into_iter().for_each(|cue| self.recorder.play(cue));
        Ok(())
    }

    pub fn finish(mut self, more_seconds: f64) -> Result<()> {
        self.record(self.time + more_seconds, [])?;
        self.writer.finalize().with_context(|| cannot_write(&self.path))
    }
}
