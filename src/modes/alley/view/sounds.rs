//! What each event sounds like.

use crate::engine::audio::{Effect, Sound};
use crate::engine::graphics::motion::progress;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, DeathCause, Feedback, Place, State};

/// A chain of stomps climbs the scale.
const CHAIN_PITCHES: [f32; 6] = [1.0, 1.189, 1.335, 1.498, 1.782, 2.0];
/// A skeleton is heard in full up to the first distance, in metres, and not at all from the second, which is off screen.
const EARSHOT: [f32; 2] = [8.0, 18.0];

pub fn of(event: &AlleyEvent, game: &BoneAlley) -> Option<Effect> {
    let placed = |sound, place: Place| {
        let offset = (place.x - game.course().courier.place().x).0 as f32;
        let gain = progress(offset.abs(), EARSHOT[1], EARSHOT[0]);
        (gain > 0.0).then(|| Effect::new(sound).gain(gain).pan(0.8 * offset / EARSHOT[1]))
    };
    let made_by = |sound, skeleton: u32| placed(sound, game.course().skeletons[skeleton as usize - 1].at);
    Some(match *event {
        AlleyEvent::Feedback(Feedback::TakeOff) => Effect::new(Sound::HOP),
        AlleyEvent::Jump { high: true } => Effect::new(Sound::SOAR),
        AlleyEvent::Feedback(Feedback::Landing(fall)) => {
            Effect::new(Sound::LAND).gain(0.4 + 0.6 * progress(fall.0 as f32, 4.0, 16.0))
        }
        AlleyEvent::Feedback(Feedback::Bump(_)) => Effect::new(Sound::THUD),
        AlleyEvent::Slide => Effect::new(Sound::SLIDE),
        AlleyEvent::Stomp { chain, .. } => {
            Effect::new(Sound::STOMP).pitch(CHAIN_PITCHES[(chain as usize).clamp(1, CHAIN_PITCHES.len()) - 1])
        }
        AlleyEvent::Skeleton { skeleton, state: State::Chase, .. } => made_by(Sound::RATTLE, skeleton)?,
        AlleyEvent::Skeleton { state: State::Eat, .. } => Effect::new(Sound::MUNCH).delay(0.25),
        AlleyEvent::Throw { skeleton } => made_by(Sound::TOSS, skeleton)?,
        AlleyEvent::Feedback(Feedback::Taunt(place)) => placed(Sound::CACKLE, place)?,
        AlleyEvent::Feedback(Feedback::Leap(place)) => placed(Sound::BOING, place)?,
        AlleyEvent::Caught { by: DeathCause::Water, .. } => Effect::new(Sound::SPLASH),
        AlleyEvent::Caught { by: DeathCause::Fall, .. } => Effect::new(Sound::PLUNGE),
        AlleyEvent::Caught { .. } => Effect::new(Sound::HURT),
        AlleyEvent::Checkpoint { .. } => Effect::new(Sound::KINDLE),
        AlleyEvent::Letter { .. } => Effect::new(Sound::LETTER),
        AlleyEvent::Crack => Effect::new(Sound::TILE_CRACK),
        AlleyEvent::Drum { high } => Effect::new(Sound::DRUM_BOUNCE).pitch(if high { CHAIN_PITCHES[2] } else { 1.0 }),
        AlleyEvent::Rope => Effect::new(Sound::ROPE_CREAK),
        AlleyEvent::Kite => Effect::new(Sound::KITE_GUST),
        AlleyEvent::Lamp => Effect::new(Sound::LAMP_FLARE),
        AlleyEvent::Feedback(Feedback::Gutter) => Effect::new(Sound::LAMP_GUTTER),
        AlleyEvent::Giant => Effect::new(Sound::GIANT_ROAR),
        AlleyEvent::Goal if game.town().giant.is_some() => Effect::new(Sound::DAWN_BELL),
        AlleyEvent::Goal => Effect::new(Sound::CLEARED),
        _ => return None,
    })
}
