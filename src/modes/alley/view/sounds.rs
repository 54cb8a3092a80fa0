//! What each event sounds like.

use crate::engine::audio::{Effect, Sound};
use crate::engine::graphics::motion::progress;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, DeathCause, Feedback, Place, State};

/// A chain of stomps climbs the scale.
const CHAIN: [f32; 6] = [1.0, 1.189, 1.335, 1.498, 1.782, 2.0];
/// In metres: skeletons are heard in full up to the first, and not at all from the second, which is off the screen.
const EARSHOT: [f32; 2] = [8.0, 18.0];

pub fn of(event: &AlleyEvent, game: &BoneAlley) -> Option<Effect> {
    let from = |sound, place: Place| {
        let offset = (place.x - game.course().courier.place().x).0 as f32;
        let gain = progress(offset.abs(), EARSHOT[1], EARSHOT[0]);
        (gain > 0.0).then(|| Effect::new(sound).gain(gain).pan(0.8 * offset / EARSHOT[1]))
    };
    let by = |sound, skeleton: u32| from(sound, game.course().skeletons[skeleton as usize - 1].at);
    Some(match *event {
        AlleyEvent::Feedback(Feedback::TakeOff) => Effect::new(Sound::Hop),
        AlleyEvent::Jump { high: true } => Effect::new(Sound::Soar),
        AlleyEvent::Feedback(Feedback::Landing(fall)) => {
            Effect::new(Sound::Land).gain(0.4 + 0.6 * progress(fall.0 as f32, 4.0, 16.0))
        }
        AlleyEvent::Feedback(Feedback::Bump(_)) => Effect::new(Sound::Thud),
        AlleyEvent::Slide => Effect::new(Sound::Slide),
        AlleyEvent::Stomp { chain, .. } => {
            Effect::new(Sound::Stomp).pitch(CHAIN[(chain as usize).clamp(1, CHAIN.len()) - 1])
        }
        AlleyEvent::Skeleton { skeleton, state: State::Chase, .. } => by(Sound::Rattle, skeleton)?,
        AlleyEvent::Skeleton { state: State::Eat, .. } => Effect::new(Sound::Munch).delay(0.25),
        AlleyEvent::Throw { skeleton } => by(Sound::Toss, skeleton)?,
        AlleyEvent::Feedback(Feedback::Taunt(place)) => from(Sound::Cackle, place)?,
        AlleyEvent::Feedback(Feedback::Leap(place)) => from(Sound::Boing, place)?,
        AlleyEvent::Caught { by: DeathCause::Water, .. } => Effect::new(Sound::Splash),
        AlleyEvent::Caught { by: DeathCause::Fall, .. } => Effect::new(Sound::Plunge),
        AlleyEvent::Caught { .. } => Effect::new(Sound::Hurt),
        AlleyEvent::Checkpoint { .. } => Effect::new(Sound::Kindle),
        AlleyEvent::Letter { .. } => Effect::new(Sound::Letter),
        AlleyEvent::Goal => Effect::new(Sound::Cleared),
        _ => return None,
    })
}
