//! What each event sounds like.

use glam::Vec2;

use crate::engine::audio::{Effect, Sound};
use crate::modes::keep::rules::{
    Exposure, FIELD, Feedback, FighterKind, FighterSnapshot, KeepEvent, MoveKind, PhaseName,
};

pub fn of(event: &KeepEvent) -> impl Iterator<Item = Effect> {
    let second = match *event {
        KeepEvent::Defeat { who, .. } if who.kind.is_elite() => Some(made_by(Sound::ROAR, who)),
        KeepEvent::Defeat { who, .. } if !who.kind.is_hero() && who.kind != FighterKind::Spawner => {
            Some(made_by(Sound::CRY_ONE, who).gain(0.7))
        }
        _ => None,
    };
    main_effect(event).into_iter().chain(second)
}

fn main_effect(event: &KeepEvent) -> Option<Effect> {
    Some(match *event {
        KeepEvent::Windup { who: Some(who), .. } if !who.kind.is_hero() => placed(Sound::WARN, who.position),
        KeepEvent::Hit { target, kind: MoveKind::Burn, .. } => {
            placed(Sound::FLARE, target.position).gain(0.2).pitch(1.4)
        }
        KeepEvent::Hit { target, kind, on, .. } => hit(target, kind, on),
        KeepEvent::Guard { who, .. } => placed(Sound::BLOCK, who.position),
        KeepEvent::Parry { who } => placed(Sound::PARRY, who.position),
        KeepEvent::Defeat { who, .. } if who.kind.is_hero() => Effect::new(Sound::GONG),
        KeepEvent::Defeat { who, .. } if who.kind == FighterKind::Spawner => placed(Sound::COLLAPSE, who.position),
        KeepEvent::Defeat { who, .. } => placed(Sound::CUT_GOOD, who.position).gain(0.7),
        KeepEvent::Free { who } => placed(Sound::CHEER, who.position),
        KeepEvent::Bell { who } => placed(Sound::BELL, who.position),
        KeepEvent::Pickup { .. } => Effect::new(Sound::PICKUP),
        KeepEvent::Boon { .. } => Effect::new(Sound::UPGRADE),
        KeepEvent::Phase { name, arena, .. } => match name {
            PhaseName::Opening if arena == 1 => Effect::new(Sound::RALLY),
            PhaseName::Rage => Effect::new(Sound::ROAR).pitch(0.55),
            PhaseName::Onward => Effect::new(Sound::DOOR).delay(0.3),
            PhaseName::Cleared | PhaseName::TrialWon => Effect::new(Sound::CLEARED).delay(0.3),
            PhaseName::TimeUp => Effect::new(Sound::GONG),
            PhaseName::Opening | PhaseName::Fight | PhaseName::Boon | PhaseName::Ending => return None,
        },
        KeepEvent::Feedback(feedback) => match feedback {
            Feedback::Swing { who, attack } => swing(who, attack.strike.kind),
            Feedback::Burst { kind: MoveKind::Quake | MoveKind::Cages, at, .. } => placed(Sound::SLAM, at),
            Feedback::Burst { kind: MoveKind::Flare, at, .. } => placed(Sound::FLARE, at),
            Feedback::Burst { kind: MoveKind::Lob | MoveKind::Firefall | MoveKind::Firework, at, .. } => {
                placed(Sound::BLAST, at)
            }
            Feedback::Burst { kind: MoveKind::Snare, at, .. } => placed(Sound::SNARE, at),
            Feedback::Burst { kind: MoveKind::Volley, at, .. } => placed(Sound::THWACK, at).pitch(0.8),
            Feedback::Burst { kind: MoveKind::Thunder, at, .. } => placed(Sound::FLASH, at).pitch(0.7),
            Feedback::Burst { kind: MoveKind::Shockwave, at, .. } => placed(Sound::BOOM, at),
            Feedback::Roll(who) => placed(Sound::DODGE, who.position),
            Feedback::Crash(who) => placed(Sound::SLAM, who.position),
            Feedback::Plunge { who, .. } => placed(Sound::PLUNGE, who.position),
            Feedback::Arrival(who) => placed(Sound::SUMMON, who.position),
            Feedback::Sip(who) => placed(Sound::TALLY, who.position).pitch(1.3).gain(0.6),
            Feedback::SecondLife(_) => Effect::new(Sound::UPGRADE),
            Feedback::Healed => Effect::new(Sound::PICKUP),
            Feedback::NoEnergy => Effect::new(Sound::REFUSE).gain(0.6),
            Feedback::Burst { .. } | Feedback::Alert(_) => return None,
        },
        KeepEvent::Windup { .. }
        | KeepEvent::Gate { .. }
        | KeepEvent::Dodge { .. }
        | KeepEvent::Drop { .. }
        | KeepEvent::Expire { .. } => {
            return None;
        }
    })
}

fn hit(target: FighterSnapshot, kind: MoveKind, on: Exposure) -> Effect {
    let (sound, pitch) = match (on, kind) {
        _ if target.kind.is_hero() => (Sound::HURT, 1.0),
        (Exposure::Front | Exposure::Back, _) if target.kind == FighterKind::Lord => (Sound::CLANG, 1.0),
        (Exposure::Back | Exposure::Sleeper | Exposure::WeakPoint, _) => (Sound::CRUNCH, 1.0),
        // The pitch climbs through a chain of blows, and drops for the last one.
        (_, MoveKind::Arrow) => (Sound::THWACK, 1.0),
        (_, MoveKind::Snapshot) => (Sound::THWACK, 1.12),
        (_, MoveKind::Backcut) => (Sound::STRIKE, 1.12),
        (_, MoveKind::Cleave | MoveKind::Pierce) => (Sound::STRIKE, 0.84),
        _ => (Sound::STRIKE, 1.0),
    };
    placed(sound, target.position).pitch(pitch)
}

fn swing(who: FighterSnapshot, kind: MoveKind) -> Effect {
    let plain = |sound| placed(sound, who.position);
    match kind {
        MoveKind::Cut | MoveKind::Snare => plain(Sound::SWING),
        MoveKind::Backcut => plain(Sound::SWING).pitch(1.12),
        MoveKind::Arrow | MoveKind::Snapshot => plain(Sound::TWANG).gain(0.7),
        MoveKind::Pierce => plain(Sound::TWANG).pitch(0.75),
        MoveKind::Volley | MoveKind::Quills => plain(Sound::VOLLEY),
        MoveKind::Whirl | MoveKind::Cyclone | MoveKind::Gale | MoveKind::Flail => made_by(Sound::WHIRL, who),
        MoveKind::Flash | MoveKind::Lunge | MoveKind::Swoop | MoveKind::Backswoop => made_by(Sound::FLASH, who),
        MoveKind::Hook | MoveKind::Cages => made_by(Sound::CLANG, who),
        MoveKind::Charge | MoveKind::Gore => made_by(Sound::STAMPEDE, who),
        MoveKind::Pelt | MoveKind::Lob | MoveKind::Firefall => made_by(Sound::FIREBALL, who),
        _ => made_by(Sound::HEAVE, who),
    }
}

fn placed(sound: Sound, place: Vec2) -> Effect {
    Effect::new(sound).pan(1.2 * (place.x / FIELD.x - 0.5))
}

/// A sound that a fighter makes, pitched so that small fighters squeak and large ones rumble.
fn made_by(sound: Sound, who: FighterSnapshot) -> Effect {
    placed(sound, who.position).pitch(match who.kind {
        FighterKind::Thrower => 1.25,
        FighterKind::Charger | FighterKind::Elite | FighterKind::Tengu => 0.84,
        FighterKind::Lord | FighterKind::Jailer => 0.62,
        _ => 1.0,
    })
}
