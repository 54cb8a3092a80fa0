//! Limits how often each sound repeats.

use arrayvec::ArrayVec;

use super::{Cue, Effect, Sound};

const MIN_GAP_SECONDS: f64 = 0.11;

/// Drops a sound that was heard a moment ago, so that a crowd doing the same thing at once is not deafening.
#[derive(Default)]
pub struct SoundThrottle {
    recent: ArrayVec<(Sound, f64), 12>,
}

impl SoundThrottle {
    pub fn play(&mut self, effects: impl IntoIterator<Item = Effect>, time: f64, cues: &mut Vec<Cue>) {
        self.recent.retain(|(_, heard)| time < *heard + MIN_GAP_SECONDS);
        for effect in effects {
            if self.recent.iter().all(|&(sound, _)| sound != effect.sound) {
                self.recent.try_push((effect.sound, time)).ok();
                cues.push(effect.into());
            }
        }
    }
}
