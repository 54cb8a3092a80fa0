use serde::{Deserialize, Serialize};

use super::Cell;
use super::kinds::{Aim, Fork, Power, TowerKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Build(Cell, TowerKind),
    Upgrade(Cell),
    Fork(Cell, Fork),
    Repair(Cell),
    Sell(Cell),
    Aim(Cell, Aim),
    /// Marks the foe with this serial, or takes its mark off.
    MarkFoe(u32),
    MarkProp(Cell),
    Use(Power, Cell),
    /// Starts the next round now.
    Call,
    Pace(Pace),
}

/// How many steps the battle takes in a tick. The pace is part of the rules, so that a player can build while the
/// battle is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Held = 0,
    Normal = 1,
    Double = 2,
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooExpensive,
    BadGround,
    Taken,
    /// A foe is standing on the cell.
    FoeInTheWay,
    SealsTheWay,
    TrapsAFoe,
    /// The trial's restriction forbids it.
    Forbidden,
    Recharging,
    /// A power can be used only during a round.
    NoRound,
    /// The cut would catch nobody.
    NobodyThere,
    /// No foe walks where the ward would go.
    OffTheWay,
    /// Commands are coming faster than the limit.
    TooMany,
    /// There is no such tower, foe or round, or the command would change nothing.
    NotApplicable,
}

/// The actions that the player has used at least once. No rule reads this. It is part of the game's state so that the
/// lesson can carry on where it was when a saved game is continued.
#[derive(Clone, Copy, Debug, Default)]
pub struct ActionsUsed {
    pub building_after_the_start: bool,
    pub upgrading: bool,
    pub marking_a_foe: bool,
    pub calling_early: bool,
    pub changing_pace: bool,
}
