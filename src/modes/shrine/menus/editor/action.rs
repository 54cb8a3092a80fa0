//! What the editor's buttons ask for.

use super::draft::Edit;
use crate::modes::shrine::rules::{FoeKind, Tile};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Tab),
    /// Selects a tool.
    Take(Tool),
    Edit(Edit),
    /// Selects the next route.
    NextRoute,
    /// Selects the round that is this many after the current one.
    TurnRound(isize),
    Choose(FoeKind),
    Undo,
    Save,
    Test,
    AskForAName,
    /// The player has typed a name.
    Rename,
    /// The player has agreed to clear the level.
    ReallyBlank,
    /// The player has agreed to leave without saving.
    Discard,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Map,
    Routes,
    Rounds,
    Level,
}

/// What a finger does to the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush(Tile),
    Waypoint,
    Gate,
    Shrine,
    Hand,
}
