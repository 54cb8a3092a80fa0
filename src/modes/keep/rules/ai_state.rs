//! What the AI remembers about one fighter between its decisions.

use glam::Vec2;

use crate::engine::sim::Tick;

/// What one fighter has in mind.
#[derive(Clone, Copy, Debug)]
pub struct AiState {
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
    pub(super) next_reaction: Tick,
    /// Where it is strolling to, and when it will think of somewhere else.
    pub(super) stroll: (Vec2, Tick),
}

/// The squad's leave to attack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) expires: Tick,
    pub(super) has_leapt: bool,
    pub(super) is_used: bool,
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

impl AiState {
    pub fn new(position: Vec2, now: Tick) -> Self {
        Self {
            is_alert: false,
            deed: Action::Idling,
            place: position,
            turn: None,
            rested: now,
            rage: 0,
            moves_made: 0,
            next_reaction: now,
            stroll: (position, now),
        }
    }
}
