//! What each event sounds like.

use super::ship::SINKING;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::modes::sky::rules::invasion::{InvasionEvent, Kind, MountKind, Power, ShipNews};
use crate::modes::sky::view::archer::BOW;
use crate::modes::sky::view::camera::FIELD;
use crate::modes::sky::view::sounds::chime;
use crate::world::saucers::{HasLook, sound_at};

pub fn of_event(event: &InvasionEvent, time: f64, cues: &mut Vec<Cue>) {
    let at = |sound, place| sound_at(sound, FIELD.place(place));
    let loss = |lives| Effect::new(if lives == 0 { Sound::GONG } else { Sound::SNUFF });
    let mut play = |effects: &[Effect]| cues.extend(effects.iter().copied().map(Cue::from));
    match *event {
        InvasionEvent::Round { round: 1 } | InvasionEvent::Wave { .. } => {}
        InvasionEvent::Round { .. } => play(&[Effect::new(Sound::RALLY).delay(0.25)]),
        InvasionEvent::Launch { kind: Kind::Lantern, .. } => {}
        InvasionEvent::Launch { kind: Kind::Shell, place, .. } => play(&[at(Sound::BOOM, place).pitch(1.2)]),
        InvasionEvent::Launch { kind: Kind::Gold, place, .. } => play(&[at(Sound::GLINT, place)]),
        InvasionEvent::Launch { kind, place, .. } => {
            play(&[at(Sound::WARBLE, place).gain(0.7).pitch(kind.look().pitch)])
        }
        InvasionEvent::Arrow { .. } => play(&[sound_at(Sound::TWANG, BOW)]),
        InvasionEvent::Rocket { place } => play(&[at(Sound::ROCKET, place)]),
        InvasionEvent::Hit { kind, chain, raider, .. } => {
            // Later links break more softly, so that the scale that they ring is heard over them.
            let (place, gain) = (raider.position(time), if chain == 1 { 0.9 } else { 0.3 });
            play(&[at(Sound::SHATTER, place).gain(gain).pitch(kind.look().pitch.clamp(0.75, 1.4))]);
            play(&[chime(chain as usize - 1, FIELD.place(place)).gain(1.8)]);
        }
        InvasionEvent::Shield { place } => play(&[at(Sound::POP, place)]),
        InvasionEvent::Miss { multiplier: 1, .. } => {}
        InvasionEvent::Miss { .. } => play(&[Effect::new(Sound::WHIFF)]),
        InvasionEvent::Burn { lives, place } => play(&[at(Sound::FIREBALL, place).gain(3.0), loss(lives)]),
        InvasionEvent::Escape { raider, .. } if !raider.is_a_threat => {}
        InvasionEvent::Escape { lives, .. } => play(&[loss(lives)]),
        InvasionEvent::Beam { place } => {
            play(&[at(Sound::LIFT, place), at(Sound::CRY_ONE, place).pitch(1.3).delay(0.2)])
        }
        InvasionEvent::Rescue { gives_a_life: true, .. } => play(&[Effect::new(Sound::UPGRADE).delay(0.15)]),
        InvasionEvent::Rescue { .. } => play(&[Effect::new(Sound::PARASOL).delay(0.15)]),
        InvasionEvent::Power { power: Power::Slow, .. } => play(&[Effect::new(Sound::GLINT).pitch(0.5)]),
        InvasionEvent::Power { .. } => play(&[Effect::new(Sound::UPGRADE)]),
        InvasionEvent::Opens { mount: MountKind::Turret, place } => play(&[at(Sound::CLANG, place).pitch(0.6)]),
        InvasionEvent::Opens { place, .. } => play(&[at(Sound::WARBLE, place).pitch(0.5)]),
        InvasionEvent::Mothership { state: ShipNews::Arrives, .. } => play(&[Effect::new(Sound::CONCH).delay(1.1)]),
        InvasionEvent::Mothership { state: ShipNews::Hit, damage, place, .. } => {
            play(&[at(Sound::BLAST, place).gain(1.5 + 0.1 * f32::from(damage.min(12))), at(Sound::CLANG, place)]);
        }
        InvasionEvent::Mothership { state: ShipNews::Falls, place, .. } => play(&[
            at(Sound::COLLAPSE, place),
            Effect::new(Sound::CLEARED).delay(SINKING[0]),
            at(Sound::SPLASH, place).pitch(0.55).gain(2.0).delay(SINKING[1] - 0.4),
        ]),
        InvasionEvent::Dawn => play(&[Effect::new(Sound::NEW_BEST).delay(0.9)]),
    }
}
