//! What each event sounds like.

use glam::Vec2;

use crate::engine::audio::{Effect, Sound};
use crate::modes::shrine::rules::{Feedback, FoeKind, Fork, ShrineDefence, ShrineEvent, TowerKind};

pub fn of(event: &ShrineEvent, game: &ShrineDefence) -> Option<Effect> {
    let columns = f32::from(game.field().plots().size().0);
    let at_point = |sound, point: Vec2| Effect::new(sound).pan(1.2 * (point.x / columns - 0.5));
    Some(match *event {
        ShrineEvent::Round { .. } => Effect::new(Sound::CONCH),
        ShrineEvent::Build { cell, .. } => at_point(Sound::BUILD, cell.centre()),
        ShrineEvent::Upgrade { cell, .. } | ShrineEvent::Fork { cell, .. } => at_point(Sound::UPGRADE, cell.centre()),
        ShrineEvent::Cut { cell, .. } => at_point(Sound::CUT_GOOD, cell.centre()),
        ShrineEvent::Ward { cell } => at_point(Sound::CHIME, cell.centre()).pitch(0.5),
        ShrineEvent::Repair { cell, .. } => at_point(Sound::REPAIR, cell.centre()),
        ShrineEvent::Sell { cell, .. } | ShrineEvent::Clear { cell, .. } => at_point(Sound::SELL, cell.centre()),
        ShrineEvent::Wreck { cell, .. } => at_point(Sound::COLLAPSE, cell.centre()),
        ShrineEvent::Kill { kind: FoeKind::Giant, foe, .. } => at_point(Sound::ROAR, foe.position).pitch(0.55),
        ShrineEvent::Kill { kind, foe, .. } if foe.is_cut_down => {
            at_point(Sound::CRY_ONE, foe.position).pitch(pitch_of(kind)).delay(0.06)
        }
        ShrineEvent::Kill { kind, foe, .. } => at_point(Sound::BURN, foe.position).pitch(pitch_of(kind)),
        ShrineEvent::Leak { lives: 0, .. } => Effect::new(Sound::GONG),
        ShrineEvent::Leak { .. } => at_point(Sound::LEAK, game.field().shrine.centre()),
        ShrineEvent::Enrage { kind, foe } => at_point(Sound::ROAR, foe.position).pitch(pitch_of(kind)),
        ShrineEvent::Feedback(feedback) => match feedback {
            Feedback::Refused(_) => Effect::new(Sound::REFUSE),
            Feedback::Marked => Effect::new(Sound::MARK),
            Feedback::RoundOver => Effect::new(Sound::CLEARED).delay(0.3),
            Feedback::Arrival { kind: FoeKind::Giant, gate, .. } => at_point(Sound::ROAR, gate.centre()).pitch(0.7),
            Feedback::Arrival { kind: FoeKind::Saucer, gate, .. } => at_point(Sound::WARBLE, gate.centre()),
            Feedback::Summoned { cell } => at_point(Sound::SWING, cell.centre()),
            Feedback::Charged(_) => Effect::new(Sound::CHIME).gain(0.5),
            Feedback::Thunder { cell } => at_point(Sound::COLLAPSE, cell.centre()).pitch(0.7).gain(0.35),
            Feedback::Attack { cell, .. } if game.tower_on(cell)?.fork == Some(Fork::Matchlock) => {
                at_point(Sound::SMASH, cell.centre()).pitch(1.5).gain(0.5)
            }
            Feedback::Blast { fork: Some(Fork::Fireworks), at, .. } => at_point(Sound::BLAST, at).pitch(1.4),
            Feedback::Attack { kind: TowerKind::Archer, cell } => at_point(Sound::TWANG, cell.centre()).gain(0.4),
            Feedback::Attack { kind: TowerKind::Lantern, cell } => at_point(Sound::FIREBALL, cell.centre()),
            Feedback::Attack { kind: TowerKind::Taiko, cell } => at_point(Sound::BOOM, cell.centre()),
            Feedback::Attack { kind: TowerKind::Fox, cell } => at_point(Sound::RAY, cell.centre()),
            Feedback::Arrival { .. } | Feedback::Attack { kind: TowerKind::Fence, .. } => return None,
            Feedback::Blast { at, .. } => at_point(Sound::BLAST, at),
            Feedback::Glance { at } => at_point(Sound::CLANG, at),
            Feedback::Smash { cell, by } => {
                at_point(Sound::SMASH, cell.centre()).pitch(pitch_of(by)).gain(0.6 / pitch_of(by))
            }
            Feedback::Healing { at, .. } => at_point(Sound::HEAL, at),
        },
    })
}

/// The pitch of a foe's sounds: small foes squeak and large ones rumble.
fn pitch_of(kind: FoeKind) -> f32 {
    match kind {
        FoeKind::Chick | FoeKind::Imp => 1.3,
        FoeKind::Oni | FoeKind::Saucer | FoeKind::Tanuki => 1.0,
        FoeKind::Ironclad | FoeKind::Daruma | FoeKind::Breaker => 0.82,
        FoeKind::Giant => 0.65,
    }
}
