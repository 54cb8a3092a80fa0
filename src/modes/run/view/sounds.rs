use crate::engine::audio::{Cue, Effect, Sound};
use crate::modes::run::rules::{Grade, RunEvent};

/// He runs left of the middle.
pub const HERO_PAN: f32 = -0.25;

/// GREAT cuts ring up and down these steps of the scale as the combo grows.
const PEAL: [f32; 6] = [1.0, 1.122, 1.189, 1.335, 1.189, 1.122];

pub fn of_event(event: &RunEvent, combo: u32, cues: &mut Vec<Cue>) {
    let sound = match event {
        RunEvent::Spawn { .. } | RunEvent::Late { .. } => return,
        // The saucer makes its own.
        RunEvent::Launch(_) | RunEvent::Hit(_) | RunEvent::Miss(_) => return,
        RunEvent::Swing { .. } => Sound::Swing,
        RunEvent::Whiff { .. } => Sound::Whiff,
        RunEvent::Refused => Sound::Locked,
        RunEvent::Collision => Sound::Collision,
        RunEvent::Landed => Sound::Thud,
        RunEvent::TimeUp => Sound::Gong,
        RunEvent::Cut(cut) => {
            let cry = match cut.count {
                1 => Sound::CryOne,
                2..=5 => Sound::CryFew,
                _ => Sound::CryMany,
            };
            // The cries go the way that the burst does.
            let (sound, pan) = match cut.grade {
                Grade::Great => (Sound::CutGreat, 0.35),
                Grade::Good => (Sound::CutGood, 0.0),
                Grade::Okay => (Sound::CutOkay, -0.5),
            };
            cues.push(Effect::new(cry).pan(pan).delay(0.04).into());
            sound
        }
    };
    let pitch = if sound == Sound::CutGreat { PEAL[combo.saturating_sub(1) as usize % PEAL.len()] } else { 1.0 };
    cues.push(Effect::new(sound).pitch(pitch).pan(HERO_PAN / 2.0).into());
}
