//! What the player is pressing, and has just pressed.

use serde::{Deserialize, Serialize};

use super::place::Side;
use crate::engine::rules::Issued;
use crate::engine::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Left,
    Right,
    /// Left and Right are both released.
    Coast,
    /// The jump button goes down. How long it stays down decides the jump's height.
    Jump,
    /// Up and jump together on a keyboard, which gives a high jump however short the press is.
    HighJump,
    /// The jump button comes up.
    Release,
    Slide,
    /// Every button is released at once.
    LetGo,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct HeldInput {
    pub push: Option<Side>,
    pub holds_jump: bool,
    /// Whether the last jump was a `HighJump`.
    pub wants_height: bool,
    /// Presses that have not been acted on yet.
    pub jump: Option<Press>,
    pub slide: Option<Press>,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// When the finger landed, and when the game received the touch.
    pub made: Tick,
    pub heard: Tick,
}

impl HeldInput {
    pub fn follow(&mut self, Issued { command, age }: Issued<Command>, now: Tick) {
        let press = Some(Press { made: now - age, heard: now });
        match command {
            Command::Left => self.push = Some(Side::Left),
            Command::Right => self.push = Some(Side::Right),
            Command::Coast => self.push = None,
            Command::Jump | Command::HighJump => {
                (self.jump, self.holds_jump, self.wants_height) = (press, true, command == Command::HighJump);
            }
            Command::Release => self.holds_jump = false,
            Command::Slide => self.slide = press,
            Command::LetGo => *self = Self::default(),
        }
    }
}
