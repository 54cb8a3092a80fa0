//! The mix with no device.

use super::bank::Bank;
use super::mix::{Desk, Output};
use super::{Cue, SAMPLE_RATE, Volumes};

/// Renders what a [`Speaker`](super::Speaker) would play. The same calls always give the same samples.
pub struct Recorder {
    desk: Desk,
    output: Output,
}

impl Recorder {
    pub fn new(volumes: Volumes) -> Self {
        let (desk, output) = Desk::new(Bank::synthesise().into(), volumes);
        Self { desk, output }
    }

    /// The cue's delay counts from the next frame rendered.
    pub fn play(&mut self, cue: Cue) {
        self.desk.play(cue, None);
    }

    #[cfg(web)]
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.desk.set_volumes(volumes);
    }

    /// Fills `out` with the next frames, at [`SAMPLE_RATE`].
    pub fn render(&mut self, out: &mut [[f32; 2]]) {
        oddio::run(&mut self.output, SAMPLE_RATE, out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::audio::{Effect, Sound, Step, Tune};

    fn recorder(volumes: Volumes) -> Recorder {
        let (desk, output) = Desk::new(Bank::shared(), volumes);
        Recorder { desk, output }
    }

    fn quarter_second(recorder: &mut Recorder) -> Vec<[f32; 2]> {
        let mut out = vec![[0.0; 2]; SAMPLE_RATE as usize / 4];
        recorder.render(&mut out);
        out
    }

    /// Four seconds of the full band, with the biggest cut on every other step.
    fn heaviest_play(mut recorder: Recorder) -> Vec<f32> {
        let step = |index| {
            recorder.play(Cue::Music(Step { tune: Tune::Run, index, thickness: 1.0, length: 0.25, delay: 0.0 }));
            if index % 2 == 0 {
                for sound in [Sound::Swing, Sound::CutGreat, Sound::CryMany] {
                    recorder.play(sound.into());
                }
            }
            quarter_second(&mut recorder).into_flattened()
        };
        (0..16).flat_map(step).collect()
    }

    #[test]
    fn the_heaviest_play_is_loud_but_hardly_touches_the_limiter() {
        let out = heaviest_play(recorder(Volumes::FULL));
        let level = 10.0 * libm::log10f(out.iter().map(|sample| sample * sample).sum::<f32>() / out.len() as f32);
        assert!((-19.0..-14.0).contains(&level), "{level} dB");
        let squashed = out.iter().filter(|sample| sample.abs() > 0.55).count();
        assert!(squashed < out.len() / 100, "{squashed} samples");
    }

    #[test]
    fn a_recording_is_repeatable() {
        assert!(heaviest_play(Recorder::new(Volumes::FULL)) == heaviest_play(recorder(Volumes::FULL)));
    }

    #[test]
    fn each_slider_silences_its_own_bus() {
        let is_silent = |music, effects| heaviest_play(recorder(Volumes { music, effects })).iter().all(|&x| x == 0.0);
        assert_eq!([is_silent(0.0, 0.0), is_silent(1.0, 0.0), is_silent(0.0, 1.0)], [true, false, false]);
    }

    #[test]
    fn no_cue_can_pass_the_ceiling_or_poison_the_mix() {
        let mut recorder = recorder(Volumes::FULL);
        let gong = Effect::new(Sound::Gong);
        for odd in [f32::NAN, f32::INFINITY, -3.0, 0.0, 1e6] {
            for effect in [gong.gain(odd), gong.pan(odd), gong.pitch(odd), gong.delay(odd)] {
                recorder.play(effect.into());
            }
            recorder.play(Cue::Music(Step {
                tune: Tune::Run,
                index: u32::MAX,
                thickness: odd,
                length: odd,
                delay: 0.0,
            }));
        }
        assert!(quarter_second(&mut recorder).as_flattened().iter().all(|sample| sample.abs() < 0.89));
    }

    #[test]
    fn a_sound_panned_left_leaves_the_right_silent() {
        let mut recorder = recorder(Volumes::FULL);
        recorder.play(Effect::new(Sound::Stamp).pan(-1.0).into());
        let out = quarter_second(&mut recorder);
        assert!(out.iter().any(|frame| frame[0] > 0.1) && out.iter().all(|frame| frame[1] == 0.0));
    }
}
