//! Three levels of mind, each a behaviour tree. The area's raises the alarm, the squad's shares out places and turns,
//! and a unit's makes requests of its own fighter.

mod area;
mod squad;
mod unit;

use glam::Vec2;

use super::battle::Battle;
use super::fighter::State;
use crate::engine::sim::Tick;

pub use squad::Squad;

/// In ticks. Units take it in turns, so that no tick bears them all.
const THOUGHT: u32 = 12;

/// What one fighter has in mind.
#[derive(Clone, Copy, Debug)]
pub struct Mind {
    pub is_alert: bool,
    pub deed: Action,
    /// Its place in the ring round the hero.
    pub(super) place: Vec2,
    pub(super) turn: Option<Turn>,
    /// From when it wants another turn.
    pub(super) rested: Tick,
    /// Which of its breed's lists of moves it is on, and how many moves it has made.
    pub rage: usize,
    pub(super) moves_made: usize,
    /// When it can next answer an attack.
    composed: Tick,
    /// Where it is strolling to, and when it will think of somewhere else.
    stroll: (Vec2, Tick),
}

/// The squad's leave to attack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    expires: Tick,
    has_leapt: bool,
    is_used: bool,
}

/// What its tree last chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Idling,
    Strolling,
    Circling,
    Attacking,
    Drinking,
    Fleeing,
    Chatting,
}

impl Mind {
    pub fn new(position: Vec2, now: Tick) -> Self {
        Self {
            is_alert: false,
            deed: Action::Idling,
            place: position,
            turn: None,
            rested: now,
            rage: 0,
            moves_made: 0,
            composed: now,
            stroll: (position, now),
        }
    }
}

pub fn think(battle: &mut Battle, squad: &mut Squad, is_alarmed: bool) {
    let now = battle.now;
    if now.0.is_multiple_of(THOUGHT) {
        area::think(battle, is_alarmed);
        squad.think(battle);
    }
    for who in battle.roll_call(|fighter| !fighter.kind.is_hero() && fighter.traits.speed > 0.0) {
        let fighter = &battle.fighters[who];
        // A foe's chain goes on without a thought.
        if let Some(next) = battle.next_in_chain(fighter).filter(|_| fighter.is_recovering(now)) {
            unit::follow_through(battle, who, next);
        } else if (now.0 + fighter.serial).is_multiple_of(THOUGHT) && fighter.state != State::Asleep {
            unit::think(battle, who);
        }
    }
}
