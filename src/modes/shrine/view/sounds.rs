//! What each event sounds like.

use glam::Vec2;

use crate::engine::audio::{Effect, Sound};
use crate::modes::shrine::rules::{Feedback, FoeKind, ShrineDefence, ShrineEvent, TowerKind};

pub fn of(event: &ShrineEvent, game: &ShrineDefence) -> Option<Effect> {
    let columns = f32::from(game.field().plots().size().0);
    let from = |sound, point: Vec2| Effect::new(sound).pan(1.2 * (point.x / columns - 0.5));
    Some(match *event {
        ShrineEvent::Round { .. } => Effect::new(Sound::Conch),
        ShrineEvent::Build { cell, .. } => from(Sound::Build, cell.centre()),
        ShrineEvent::Upgrade { cell, .. } => from(Sound::Upgrade, cell.centre()),
        ShrineEvent::Repair { cell, .. } => from(Sound::Repair, cell.centre()),
        ShrineEvent::Sell { cell, .. } | ShrineEvent::Clear { cell, .. } => from(Sound::Sell, cell.centre()),
        ShrineEvent::Wreck { cell, .. } => from(Sound::Collapse, cell.centre()),
        ShrineEvent::Kill { kind: FoeKind::Giant, foe, .. } => from(Sound::Roar, foe.position).pitch(0.55),
        ShrineEvent::Kill { kind, foe, .. } => from(Sound::Burn, foe.position).pitch(voice(kind)),
        ShrineEvent::Leak { lives: 0, .. } => Effect::new(Sound::Gong),
        ShrineEvent::Leak { .. } => from(Sound::Leak, game.field().shrine.centre()),
        ShrineEvent::Enrage { kind, foe } => from(Sound::Roar, foe.position).pitch(voice(kind)),
        ShrineEvent::Feedback(sign) => match sign {
            Feedback::Refused(_) => Effect::new(Sound::Refuse),
            Feedback::Marked => Effect::new(Sound::Mark),
            Feedback::RoundOver => Effect::new(Sound::Cleared).delay(0.3),
            Feedback::Arrival { kind: FoeKind::Giant, gate, .. } => from(Sound::Roar, gate.centre()).pitch(0.7),
            Feedback::Arrival { kind: FoeKind::Saucer, gate, .. } => from(Sound::Warble, gate.centre()),
            Feedback::Attack { kind: TowerKind::Archer, cell } => from(Sound::Twang, cell.centre()).gain(0.4),
            Feedback::Attack { kind: TowerKind::Lantern, cell } => from(Sound::Fireball, cell.centre()),
            Feedback::Attack { kind: TowerKind::Taiko, cell } => from(Sound::Boom, cell.centre()),
            Feedback::Attack { kind: TowerKind::Fox, cell } => from(Sound::Ray, cell.centre()),
            Feedback::Arrival { .. } | Feedback::Attack { kind: TowerKind::Fence, .. } => return None,
            Feedback::Blast { at, .. } => from(Sound::Blast, at),
            Feedback::Glance { at } => from(Sound::Clang, at),
            Feedback::Smash { cell, by } => from(Sound::Smash, cell.centre()).pitch(voice(by)).gain(0.6 / voice(by)),
            Feedback::Healing { at, .. } => from(Sound::Heal, at),
        },
    })
}

/// The small squeak and the large rumble.
fn voice(kind: FoeKind) -> f32 {
    match kind {
        FoeKind::Chick | FoeKind::Imp => 1.3,
        FoeKind::Oni | FoeKind::Saucer | FoeKind::Tanuki => 1.0,
        FoeKind::Ironclad | FoeKind::Daruma | FoeKind::Breaker => 0.82,
        FoeKind::Giant => 0.65,
    }
}
