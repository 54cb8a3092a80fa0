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
    /// The pad is let go.
    Coast,
    /// The button goes down. How long it stays down chooses the height.
    Jump,
    /// Up and jump on a keyboard, which is high however short the press.
    HighJump,
    /// The jump button comes up.
    Release,
    Slide,
    /// Everything comes up at once.
    LetGo,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    pub push: Option<Side>,
    pub holds_jump: bool,
    /// The last jump that was asked for is high in any case.
    pub wants_height: bool,
    /// Presses that have not been acted on.
    pub jump: Option<Press>,
    pub slide: Option<Press>,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// When the finger landed, and when the game heard of it.
    pub made: Tick,
    pub heard: Tick,
}

impl Hands {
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
