//! What each event sounds like.

use super::archer::BOW;
use super::camera::FIELD;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::modes::sky::rules::{SkyEvent, SkyHunt};
use crate::world::saucers::{Look, sound_at};

/// Hits in a row climb the music's scale, and each multiplier starts a step higher. Pitches are ratios to the chime's D.
const STREAK_PITCHES: [f32; 9] = [0.595, 0.667, 0.749, 0.891, 1.0, 1.189, 1.335, 1.498, 1.782];

pub fn of_event(event: &SkyEvent, game: &SkyHunt, time: f64, cues: &mut Vec<Cue>) {
    let twang = sound_at(Sound::TWANG, BOW);
    match *event {
        SkyEvent::Round { round: 1 } | SkyEvent::Trial { .. } => {}
        SkyEvent::Round { .. } => cues.push(Effect::new(Sound::RALLY).delay(0.25).into()),
        SkyEvent::Launch(launched) => {
            let warble = sound_at(Sound::WARBLE, FIELD.find(&launched.saucer, time));
            // Saucers that fly together call one after another.
            let delay = 0.06 * (launched.saucer.serial % 4) as f32;
            cues.push(warble.pitch(Look::of(launched.kind).pitch).delay(delay).into());
        }
        SkyEvent::Hit(hit) => {
            let (place, score) = (FIELD.find(&hit.saucer, time), game.score());
            let (earlier, step) = (score.streak.saturating_sub(1), game.tuning().scoring.hits_per_multiplier);
            let degree = ((earlier % step + (earlier / step).min(score.multiplier() - 1)) as usize)
                .min(STREAK_PITCHES.len() - 2);
            let chime = |degree: usize| sound_at(Sound::CHIME, place).pitch(STREAK_PITCHES[degree]);
            let shatter = sound_at(Sound::SHATTER, place).pitch(Look::of(hit.kind).pitch);
            cues.extend([twang, shatter, chime(degree)].map(Cue::from));
            cues.extend(score.has_just_risen().then(|| Cue::from(chime(degree + 1).delay(0.09))));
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
