//! Every clip that the game can play.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::clip::Clip;
use super::music::Instrument;
use super::recipe::{Recipe, Sound, SoundSet};
use super::synth::hertz;

pub struct Bank {
    effects: Vec<(&'static Recipe, Clip)>,
    instruments: [Vec<Clip>; Instrument::ALL.len()],
}

impl Bank {
    /// The bank of `sets`. If the last one that was asked for has the same effects and is still in use, it is shared.
    pub fn of(sets: &[SoundSet]) -> Arc<Self> {
        static LAST: Mutex<Weak<Bank>> = Mutex::new(Weak::new());
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = sets.iter().copied().flatten().map(|recipe| recipe.sound);
        let same = last.upgrade().filter(|bank| bank.effects.iter().map(|(recipe, _)| recipe.sound).eq(wanted));
        let bank = same.unwrap_or_else(|| Self::synthesise(sets).into());
        *last = Arc::downgrade(&bank);
        bank
    }

    /// Synthesises the instruments and the effects of `sets`, which takes several frames' worth of time.
    fn synthesise(sets: &[SoundSet]) -> Self {
        let mut effects = Vec::<(&Recipe, Clip)>::with_capacity(sets.iter().map(|set| set.len()).sum());
        for recipe in sets.iter().copied().flatten() {
            let is_new = effects.iter().all(|(other, _)| other.sound != recipe.sound);
            debug_assert!(is_new, "{} is listed twice, or its name has the same hash as another's", recipe.name);
            effects.push((recipe, recipe.synthesise()));
        }
        Self { effects, instruments: Instrument::ALL.map(Instrument::synthesise) }
    }

    /// Gives `None` for a sound that was in none of the sets.
    pub fn effect(&self, sound: Sound) -> Option<&(&'static Recipe, Clip)> {
        self.effects.iter().find(|(recipe, _)| recipe.sound == sound)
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

    /// The engine's tests share one bank, to save synthesising the instruments for each.
    #[cfg(test)]
    pub fn shared() -> Arc<Self> {
        static BANK: std::sync::OnceLock<Arc<Bank>> = std::sync::OnceLock::new();
        BANK.get_or_init(|| Self::synthesise(&[super::testing::SOUNDS]).into()).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::engine::audio::SAMPLE_RATE;
    use crate::engine::audio::testing::assert_free_of_clicks;

    fn strength_at(clip: &[f32], pitch: f32) -> f32 {
        let (x, y) = clip.iter().take(24_000).enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
            let (sin, cos) = libm::sincosf(TAU * pitch * index as f32 / SAMPLE_RATE as f32);
            (x + sample * cos, y + sample * sin)
        });
        x * x + y * y
    }

    #[test]
    fn every_instrument_is_free_of_clicks() {
        for (instrument, clips) in Instrument::ALL.iter().zip(&Bank::shared().instruments) {
            clips.iter().for_each(|clip| assert_free_of_clicks(&clip.samples(), &format!("{instrument:?}")));
        }
    }

    #[test]
    fn notes_are_within_ten_cents_of_their_pitch() {
        let bank = Bank::shared();
        for instrument in Instrument::ALL {
            for key in instrument.roots().iter().map(|root| root + 2) {
                let (clip, speed) = bank.note(instrument, Some(key));
                let off_by =
                    |cents: f32| strength_at(&clip.samples(), hertz(key) / speed * libm::exp2f(cents / 1200.0));
                assert!(off_by(0.0) > off_by(-20.0).max(off_by(20.0)), "{instrument:?} {key}");
            }
        }
    }
}
