//! The mixer, in two halves: a [`Desk`] takes cues, and its [`Output`] makes samples on the audio thread.
//!
//! ```text
//! voices -> music bus   -> Gain \
//!                                 Tanh -> ceiling
//! voices -> effects bus -> Gain /
//! ```

mod bus;
mod voice;

use std::sync::Arc;
use std::time::Instant;

use oddio::{FixedGain, Mixer, Tanh};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bank::Bank;
use super::sounds::RECIPES;
use super::{Cue, Effect, Step, Volumes, music};
use bus::Bus;
use voice::{Gate, Playback};

pub use bus::Priority;

pub type Frame = [f32; 2];
pub type Output = FixedGain<Tanh<Mixer<Frame>>>;

/// In decibels of full scale. The limiter stays within ±1, so no sample can pass this.
const CEILING: f32 = -1.1;
const MUSIC_VOICES: usize = 48;
const EFFECT_VOICES: usize = 24;

pub struct Desk {
    bank: Arc<Bank>,
    music: Bus,
    effects: Bus,
    variation: Xoshiro256PlusPlus,
}

impl Desk {
    pub fn new(bank: Arc<Bank>, volumes: Volumes) -> (Self, Output) {
        let (mut master, mixer) = Mixer::new();
        let music = Bus::new(&mut master, MUSIC_VOICES, volumes.music);
        let effects = Bus::new(&mut master, EFFECT_VOICES, volumes.effects);
        let desk = Self { bank, music, effects, variation: Xoshiro256PlusPlus::seed_from_u64(0) };
        (desk, FixedGain::new(Tanh::new(mixer), CEILING))
    }

    /// Glides to the new volumes in a tenth of a second.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.music.set_volume(volumes.music);
        self.effects.set_volume(volumes.effects);
    }

    /// Delays count from `sent`, or else from the next sample of the output.
    pub fn play(&mut self, cue: Cue, sent: Option<Instant>) {
        match cue {
            Cue::Effect(effect) => self.play_effect(effect, sent),
            Cue::Music(step) => self.play_step(step, sent),
        }
    }

    fn play_effect(&mut self, Effect { sound, gain, pan, pitch, delay }: Effect, sent: Option<Instant>) {
        let recipe = &RECIPES[sound as usize];
        let speed = pitch * (1.0 + recipe.variation * self.variation.random_range(-1.0..1.0));
        let playback = Playback { gain, pan, speed, delay, gate: None, sent };
        self.effects.play(self.bank.effect(sound), playback, recipe.priority);
    }

    fn play_step(&mut self, step: Step, sent: Option<Instant>) {
        for stroke in music::strokes(step) {
            let instrument = stroke.instrument;
            let (clip, speed) = self.bank.note(instrument, stroke.key);
            // No player strikes twice alike.
            let gain = stroke.gain * self.variation.random_range(0.9..1.0);
            let gate = instrument.release().map(|release| Gate { hold: stroke.length, release });
            let note = Playback { gain, pan: instrument.pan(), speed, delay: stroke.delay, gate, sent };
            self.music.play(clip, note, Priority::Normal);
            if let Some(echo) = instrument.echo() {
                let echo =
                    Playback { gain: gain * echo, pan: -3.0 * note.pan, delay: note.delay + step.length, ..note };
                self.music.play(clip, echo, Priority::Background);
            }
        }
    }
}
