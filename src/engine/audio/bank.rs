//! Every clip that the game can play.

use super::Sound;
use super::music::Instrument;
use super::sounds::RECIPES;
use super::synth::{Clip, from_decibels, hertz};

pub struct Bank {
    effects: [Clip; RECIPES.len()],
    instruments: [Vec<Clip>; Instrument::ALL.len()],
}

impl Bank {
    /// Takes several frames' worth of time.
    pub fn synthesise() -> Self {
        Self {
            effects: RECIPES.map(|recipe| (recipe.make)().into_clip(from_decibels(recipe.peak))),
            instruments: Instrument::ALL.map(Instrument::synthesise),
        }
    }

    pub fn effect(&self, sound: Sound) -> &Clip {
        &self.effects[sound as usize]
    }

    /// The clip nearest to `key`, and the speed that brings it to that pitch.
    pub fn note(&self, instrument: Instrument, key: Option<u8>) -> (&Clip, f32) {
        let clips = &self.instruments[instrument as usize];
        let nearest = key.and_then(|key| {
            let (clip, &root) = clips.iter().zip(instrument.roots()).min_by_key(|(_, root)| root.abs_diff(key))?;
            Some((clip, hertz(key) / hertz(root)))
        });
        nearest.unwrap_or((&clips[0], 1.0))
    }

    /// One bank for all the tests.
    #[cfg(test)]
    pub fn shared() -> std::sync::Arc<Self> {
        static BANK: std::sync::OnceLock<std::sync::Arc<Bank>> = std::sync::OnceLock::new();
        BANK.get_or_init(|| Self::synthesise().into()).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::engine::audio::SAMPLE_RATE;

    fn clips(bank: &Bank) -> impl Iterator<Item = &Clip> {
        bank.effects.iter().chain(bank.instruments.iter().flatten())
    }

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    /// The energy that is left by a speaker with nothing below about 300 Hz.
    fn energy_on_a_phone(clip: &[f32]) -> f32 {
        let mut lows = [0.0; 2];
        let high_pass = |sample: f32, low: &mut f32| {
            *low += TAU * 300.0 / SAMPLE_RATE as f32 * (sample - *low);
            sample - *low
        };
        energy(&clip.iter().map(|&sample| lows.iter_mut().fold(sample, high_pass)).collect::<Vec<_>>())
    }

    fn strength_at(clip: &[f32], pitch: f32) -> f32 {
        let (x, y) = clip.iter().take(24_000).enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
            let (sin, cos) = libm::sincosf(TAU * pitch * index as f32 / SAMPLE_RATE as f32);
            (x + sample * cos, y + sample * sin)
        });
        x * x + y * y
    }

    #[test]
    fn every_clip_starts_and_ends_at_zero_with_no_offset() {
        for (index, clip) in clips(&Bank::shared()).enumerate() {
            assert_eq!([clip[0], clip[clip.len() - 1]], [0.0; 2], "clip {index}");
            assert!(clip.iter().all(|sample| sample.abs() < 0.9), "clip {index}");
            assert!((clip.iter().sum::<f32>() / clip.len() as f32).abs() < 2e-4, "clip {index}");
        }
    }

    #[test]
    fn the_bank_fits_in_its_memory_budget() {
        let bytes: usize = clips(&Bank::shared()).map(|clip| size_of_val(&**clip)).sum();
        assert!(bytes <= 11_550_000, "{bytes}");
    }

    #[test]
    fn every_effect_carries_on_a_phone() {
        let bank = Bank::shared();
        for sound in RECIPES.map(|recipe| recipe.sound) {
            let share = energy_on_a_phone(bank.effect(sound)) / energy(bank.effect(sound));
            assert!(share > 0.2, "{sound:?} keeps {share}");
        }
    }

    #[test]
    fn cuts_strike_at_once_and_grow_with_the_grade() {
        let bank = Bank::shared();
        let cuts = [Sound::CutOkay, Sound::CutGood, Sound::CutGreat].map(|sound| bank.effect(sound));
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(cuts.iter().all(|cut| peak(&cut[..SAMPLE_RATE as usize / 250]) > 0.6 * peak(cut)));
        assert!(cuts.map(|cut| energy_on_a_phone(cut)).is_sorted_by(|lesser, greater| 2.0 * lesser < *greater));
    }

    #[test]
    fn the_keeps_blows_grow_with_their_worth() {
        let bank = Bank::shared();
        let blows = [Sound::Block, Sound::Strike, Sound::Crunch, Sound::Parry];
        let energies = blows.map(|sound| energy_on_a_phone(bank.effect(sound)));
        assert!(energies.is_sorted_by(|lesser, greater| 1.5 * lesser < *greater), "{energies:?}");
    }

    #[test]
    fn notes_are_within_ten_cents_of_their_pitch() {
        let bank = Bank::shared();
        for instrument in Instrument::ALL {
            for key in instrument.roots().iter().map(|root| root + 2) {
                let (clip, speed) = bank.note(instrument, Some(key));
                let off_by = |cents: f32| strength_at(clip, hertz(key) / speed * libm::exp2f(cents / 1200.0));
                assert!(off_by(0.0) > off_by(-20.0).max(off_by(20.0)), "{instrument:?} {key}");
            }
        }
    }
}
