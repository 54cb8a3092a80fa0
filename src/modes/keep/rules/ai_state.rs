//! What the AI remembers about one fighter between its decisions.

use glam::Vec2;

use crate::engine::sim::Tick;

#[derive(Clone, Copy, Debug)]
pub struct AiState {
    pub is_alert: bool,
    pub action: Action,
    /// The place in the ring round the hero that the squad has assigned.
    pub(super) place: Vec2,
    pub(super) turn: Option<Turn>,
    /// The tick from which the fighter wants another turn to attack.
    pub(super) rested: Tick,
    /// The index of the list of moves that the fighter is using. `moves_made` is its position in that list.
    pub rage: usize,
    pub(super) moves_made: usize,
    /// When the fighter can next react to being attacked.
    pub(super) next_reaction: Tick,
    /// Where the fighter is strolling to, and when it will choose somewhere else.
    pub(super) stroll: (Vec2, Tick),
}

/// The squad's permission to attack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) expires: Tick,
    pub(super) has_leapt: bool,
    pub(super) is_used: bool,
}

/// What the fighter's behaviour tree last chose to do.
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
            action: Action::Idling,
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
