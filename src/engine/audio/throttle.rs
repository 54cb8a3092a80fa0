use arrayvec::ArrayVec;

use super::{Cue, Effect, Sound};

const REST_SECONDS: f64 = 0.11;

/// Sixty of anything must not sound like sixty, so each sound rests before it is heard again.
#[derive(Default)]
pub struct SoundThrottle {
    recent: ArrayVec<(Sound, f64), 12>,
}

impl SoundThrottle {
    pub fn play(&mut self, effects: impl IntoIterator<Item = Effect>, time: f64, cues: &mut Vec<Cue>) {
        self.recent.retain(|(_, heard)| time < *heard + REST_SECONDS);
        for effect in effects {
            if self.recent.iter().all(|&(sound, _)| sound != effect.sound) {
                self.recent.try_push((effect.sound, time)).ok();
                cues.push(effect.into());
            }
        }
    }
}
