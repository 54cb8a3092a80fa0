//! Renders the mix into memory, for WAV files, tests and a page's audio worklet.

use super::bank::Bank;
use super::mix::{Mixer, Output};
use super::{Cue, SAMPLE_RATE, SoundSet, Volumes};

/// Renders what a [`Speaker`](super::Speaker) would play. The same calls always give the same samples.
pub struct Recorder {
    mixer: Mixer,
    output: Output,
}

impl Recorder {
    pub fn new(sets: &[SoundSet], volumes: Volumes) -> Self {
        let (mixer, output) = Mixer::new(Bank::of(sets), volumes);
        Self { mixer, output }
    }

    /// The cue's delay counts from the next frame rendered.
    pub fn play(&mut self, cue: Cue) {
        self.mixer.play(cue, None);
    }

    #[cfg(web)]
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mixer.set_volumes(volumes);
    }

    /// Fills `out` with the next frames, at [`SAMPLE_RATE`].
    pub fn render(&mut self, out: &mut [[f32; 2]]) {
        oddio::run(&mut self.output, SAMPLE_RATE, out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::audio::testing::{SOUNDS, any_tune};
    use crate::engine::audio::{Effect, Sound, Step};

    fn recorder(volumes: Volumes) -> Recorder {
        let (mixer, output) = Mixer::new(Bank::shared(), volumes);
        Recorder { mixer, output }
    }

    fn quarter_second(recorder: &mut Recorder) -> Vec<[f32; 2]> {
        let mut out = vec![[0.0; 2]; SAMPLE_RATE as usize / 4];
        recorder.render(&mut out);
        out
    }

    /// Plays one second of the full band, with an effect on every step.
    fn busy_second(mut recorder: Recorder) -> Vec<f32> {
        let step = |index| {
            recorder.play(Cue::Music(Step { tune: any_tune(), index, intensity: 1.0, length: 0.25, delay: 0.0 }));
            recorder.play(Sound::TEST_GONG.into());
            quarter_second(&mut recorder).into_flattened()
        };
        (0..4).flat_map(step).collect()
    }

    #[test]
    fn a_recording_is_repeatable() {
        assert!(busy_second(Recorder::new(&[SOUNDS], Volumes::FULL)) == busy_second(recorder(Volumes::FULL)));
    }

    #[test]
    fn each_slider_silences_its_own_bus() {
        let is_silent = |music, effects| busy_second(recorder(Volumes { music, effects })).iter().all(|&x| x == 0.0);
        assert_eq!([is_silent(0.0, 0.0), is_silent(1.0, 0.0), is_silent(0.0, 1.0)], [true, false, false]);
    }

    #[test]
    fn no_cue_can_pass_the_ceiling_or_poison_the_mix() {
        let mut recorder = recorder(Volumes::FULL);
        let gong = Effect::new(Sound::TEST_GONG);
        for odd in [f32::NAN, f32::INFINITY, -3.0, 0.0, 1e6] {
            for effect in [gong.gain(odd), gong.pan(odd), gong.pitch(odd), gong.delay(odd)] {
                recorder.play(effect.into());
            }
            recorder.play(Cue::Music(Step {
                tune: any_tune(),
                index: u32::MAX,
                intensity: odd,
                length: odd,
                delay: 0.0,
            }));
        }
        assert!(quarter_second(&mut recorder).as_flattened().iter().all(|sample| sample.abs() < 0.89));
    }

    #[test]
    fn a_sound_panned_left_leaves_the_right_silent() {
        let mut recorder = recorder(Volumes::FULL);
        recorder.play(Effect::new(Sound::TEST_GONG).pan(-1.0).into());
        let out = quarter_second(&mut recorder);
        assert!(out.iter().any(|frame| frame[0] > 0.1) && out.iter().all(|frame| frame[1] == 0.0));
    }
}
