//! What each event sounds like.

use glam::Vec2;

use crate::engine::audio::{Effect, Sound};
use crate::modes::keep::rules::{
    Exposure, FIELD, Feedback, FighterKind, FighterSnapshot, KeepEvent, MoveKind, PhaseName,
};

pub fn of(event: &KeepEvent) -> impl Iterator<Item = Effect> {
    let second = match *event {
        KeepEvent::Defeat { who, .. } if who.kind.is_elite() => Some(by(Sound::Roar, who)),
        KeepEvent::Defeat { who, .. } if !who.kind.is_hero() && who.kind != FighterKind::Spawner => {
            Some(by(Sound::CryOne, who).gain(0.7))
        }
        _ => None,
    };
    first(event).into_iter().chain(second)
}

fn first(event: &KeepEvent) -> Option<Effect> {
    Some(match *event {
        KeepEvent::Windup { who: Some(who), .. } if !who.kind.is_hero() => from(Sound::Warn, who.position),
        KeepEvent::Hit { target, kind, on, .. } => hit(target, kind, on),
        KeepEvent::Guard { who, .. } => from(Sound::Block, who.position),
        KeepEvent::Parry { who } => from(Sound::Parry, who.position),
        KeepEvent::Defeat { who, .. } if who.kind.is_hero() => Effect::new(Sound::Gong),
        KeepEvent::Defeat { who, .. } if who.kind == FighterKind::Spawner => from(Sound::Collapse, who.position),
        KeepEvent::Defeat { who, .. } => from(Sound::CutGood, who.position).gain(0.7),
        KeepEvent::Free { who } => from(Sound::Cheer, who.position),
        KeepEvent::Bell { who } => from(Sound::Bell, who.position),
        KeepEvent::Pickup { .. } => Effect::new(Sound::Pickup),
        KeepEvent::Boon { .. } => Effect::new(Sound::Upgrade),
        KeepEvent::Phase { name, arena, .. } => match name {
            PhaseName::Opening if arena == 1 => Effect::new(Sound::Rally),
            PhaseName::Rage => Effect::new(Sound::Roar).pitch(0.55),
            PhaseName::Onward => Effect::new(Sound::Door).delay(0.3),
            PhaseName::Cleared => Effect::new(Sound::Cleared).delay(0.3),
            PhaseName::TimeUp => Effect::new(Sound::Gong),
            PhaseName::Opening | PhaseName::Fight | PhaseName::Boon => return None,
        },
        KeepEvent::Feedback(sign) => match sign {
            Feedback::Swing { who, attack } => swing(who, attack.strike.kind),
            Feedback::Burst { kind: MoveKind::Quake, at, .. } => from(Sound::Slam, at),
            Feedback::Burst { kind: MoveKind::Flare, at, .. } => from(Sound::Flare, at),
            Feedback::Burst { kind: MoveKind::Lob | MoveKind::Firefall, at, .. } => from(Sound::Blast, at),
            Feedback::Burst { kind: MoveKind::Snare, at, .. } => from(Sound::Snare, at),
            Feedback::Burst { kind: MoveKind::Volley, at, .. } => from(Sound::Thwack, at).pitch(0.8),
            Feedback::Burst { kind: MoveKind::Thunder, at, .. } => from(Sound::Flash, at).pitch(0.7),
            Feedback::Burst { kind: MoveKind::Shockwave, at, .. } => from(Sound::Boom, at),
            Feedback::Roll(who) => from(Sound::Dodge, who.position),
            Feedback::Crash(who) => from(Sound::Slam, who.position),
            Feedback::Plunge { who, .. } => from(Sound::Plunge, who.position),
            Feedback::Arrival(who) => from(Sound::Summon, who.position),
            Feedback::Sip(who) => from(Sound::Tally, who.position).pitch(1.3).gain(0.6),
            Feedback::NoEnergy => Effect::new(Sound::Refuse).gain(0.6),
            Feedback::Burst { .. } | Feedback::Alert(_) => return None,
        },
        KeepEvent::Windup { .. } | KeepEvent::Dodge { .. } | KeepEvent::Drop { .. } | KeepEvent::Expire { .. } => {
            return None;
        }
    })
}

fn hit(target: FighterSnapshot, kind: MoveKind, on: Exposure) -> Effect {
    let (sound, pitch) = match (on, kind) {
        _ if target.kind.is_hero() => (Sound::Hurt, 1.0),
        (Exposure::Front | Exposure::Back, _) if target.kind == FighterKind::Lord => (Sound::Clang, 1.0),
        (Exposure::Back | Exposure::Sleeper | Exposure::WeakPoint, _) => (Sound::Crunch, 1.0),
        // A chain climbs, and its last blow drops.
        (_, MoveKind::Arrow) => (Sound::Thwack, 1.0),
        (_, MoveKind::Snapshot) => (Sound::Thwack, 1.12),
        (_, MoveKind::Backcut) => (Sound::Strike, 1.12),
        (_, MoveKind::Cleave | MoveKind::Pierce) => (Sound::Strike, 0.84),
        _ => (Sound::Strike, 1.0),
    };
    from(sound, target.position).pitch(pitch)
}

fn swing(who: FighterSnapshot, kind: MoveKind) -> Effect {
    let plain = |sound| from(sound, who.position);
    match kind {
        MoveKind::Cut | MoveKind::Snare => plain(Sound::Swing),
        MoveKind::Backcut => plain(Sound::Swing).pitch(1.12),
        MoveKind::Arrow | MoveKind::Snapshot => plain(Sound::Twang).gain(0.7),
        MoveKind::Pierce => plain(Sound::Twang).pitch(0.75),
        MoveKind::Volley => plain(Sound::Volley),
        MoveKind::Whirl | MoveKind::Cyclone => by(Sound::Whirl, who),
        MoveKind::Flash | MoveKind::Lunge => by(Sound::Flash, who),
        MoveKind::Charge | MoveKind::Gore => by(Sound::Stampede, who),
        MoveKind::Pelt | MoveKind::Lob | MoveKind::Firefall => by(Sound::Fireball, who),
        _ => by(Sound::Heave, who),
    }
}

fn from(sound: Sound, place: Vec2) -> Effect {
    Effect::new(sound).pan(1.2 * (place.x / FIELD.x - 0.5))
}

/// The small squeak and the large rumble.
fn by(sound: Sound, who: FighterSnapshot) -> Effect {
    from(sound, who.position).pitch(match who.kind {
        FighterKind::Thrower => 1.25,
        FighterKind::Charger | FighterKind::Elite => 0.84,
        FighterKind::Lord => 0.62,
        _ => 1.0,
    })
}
