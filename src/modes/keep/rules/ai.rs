//! The AI has three levels, each a behaviour tree. `area` alerts foes to the hero, `squad` assigns places and turns to
//! attack, and `unit` controls one fighter.

mod area;
mod squad;
mod unit;

use super::battle::Battle;
use super::fighter::State;

pub use squad::Squad;

/// The AI decides once in this many ticks. Each unit decides on a different tick, to spread the cost.
const THINK_PERIOD: u32 = 12;

pub fn think(battle: &mut Battle, squad: &mut Squad, is_alarmed: bool) {
    let now = battle.now;
    if now.0.is_multiple_of(THINK_PERIOD) {
        area::think(battle, is_alarmed);
        squad.think(battle);
    }
    for who in battle.handles_of(|fighter| !fighter.kind.is_hero() && fighter.traits.speed > 0.0) {
        let fighter = &battle.fighters[who];
        // A foe's chain of moves continues without waiting for the next decision.
        if let Some(next) = battle.next_in_chain(fighter).filter(|_| fighter.is_recovering(now)) {
            unit::follow_through(battle, who, next);
        } else if (now.0 + fighter.serial).is_multiple_of(THINK_PERIOD) && fighter.state != State::Asleep {
            unit::think(battle, who);
        }
    }
}
