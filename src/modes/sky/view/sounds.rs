//! What each event sounds like.

use glam::Vec2;

use super::archer::BOW;
use super::camera::FIELD;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::modes::sky::rules::{SkyEvent, SkyHunt};
use crate::world::saucers::{HasLook, sound_at};

/// The music's scale from F, as ratios to the chime's D.
const SCALE: [f32; 13] = [0.595, 0.667, 0.749, 0.891, 1.0, 1.189, 1.335, 1.498, 1.782, 2.0, 2.378, 2.67, 2.997];
/// Hits in a row climb the scale as far as this, and each multiplier starts a step higher.
const HIGHEST_IN_A_STREAK: usize = 7;

/// The chime at a degree of the scale, from 0.
pub fn chime(degree: usize, place: Vec2) -> Effect {
    sound_at(Sound::CHIME, place).pitch(SCALE[degree.min(SCALE.len() - 1)])
}

pub fn of_event(event: &SkyEvent, game: &SkyHunt, time: f64, cues: &mut Vec<Cue>) {
    let twang = sound_at(Sound::TWANG, BOW);
    match *event {
        SkyEvent::Round { round: 1 } | SkyEvent::Trial { .. } => {}
        SkyEvent::Round { .. } => cues.push(Effect::new(Sound::RALLY).delay(0.25).into()),
        SkyEvent::Launch(launched) => {
            let warble = sound_at(Sound::WARBLE, FIELD.find(&launched.saucer, time));
            // Saucers that fly together call one after another.
            let delay = 0.06 * (launched.saucer.serial % 4) as f32;
            cues.push(warble.pitch(launched.kind.look().pitch).delay(delay).into());
        }
        SkyEvent::Hit(hit) => {
            let (place, score) = (FIELD.find(&hit.saucer, time), game.score());
            let (earlier, step) = (score.streak.saturating_sub(1), game.tuning().scoring.hits_per_multiplier);
            let degree =
                ((earlier % step + (earlier / step).min(score.multiplier() - 1)) as usize).min(HIGHEST_IN_A_STREAK);
            let shatter = sound_at(Sound::SHATTER, place).pitch(hit.kind.look().pitch);
            cues.extend([twang, shatter, chime(degree, place)].map(Cue::from));
            cues.extend(score.has_just_risen().then(|| Cue::from(chime(degree + 1, place).delay(0.09))));
        }
        SkyEvent::Miss { multiplier, .. } => {
            cues.push(twang.into());
            cues.extend((multiplier > 1).then_some(Cue::from(Sound::WHIFF)));
        }
        SkyEvent::Escape { lives, saucer } => {
            let place = FIELD.find(&saucer, time);
            cues.push(if lives == 0 { Sound::GONG } else { Sound::SNUFF }.into());
            cues.extend((place.y >= FIELD.origin.y).then(|| Cue::from(sound_at(Sound::SPLASH, place))));
        }
    }
}
