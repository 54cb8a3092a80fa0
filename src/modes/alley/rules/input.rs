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
    /// The only thumb lands. It sets a waiting courier running by himself, and after that it is the jump button.
    Touch,
    /// The touch has become a swipe, so its jump is called off and he slides.
    SwipeDown,
    /// The same, but he runs back a little way.
    SwipeBack,
}

/// Whether the courier runs by himself, as he does for a player with one thumb.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AutoRun {
    #[default]
    Off,
    /// He is at a checkpoint, until the next touch.
    Waiting,
    On,
    /// He was sent back at this tick.
    Turned(Tick),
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
    pub auto_run: AutoRun,
    /// Whether there has been a swipe since the last tick.
    pub has_swiped: bool,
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
            Command::Left => (self.push, self.auto_run) = (Some(Side::Left), AutoRun::Off),
            Command::Right => (self.push, self.auto_run) = (Some(Side::Right), AutoRun::Off),
            Command::Coast => self.push = None,
            Command::Touch if !self.auto_run.is_on() => self.auto_run = AutoRun::On,
            Command::Jump | Command::HighJump | Command::Touch => {
                (self.jump, self.holds_jump, self.wants_height) = (press, true, command == Command::HighJump);
            }
            Command::Release => self.holds_jump = false,
            Command::Slide => self.slide = press,
            // He runs on after a pause, or it would drop him in the middle of a jump.
            Command::LetGo => *self = Self { auto_run: self.auto_run, ..Self::default() },
            Command::SwipeDown => (self.jump, self.slide, self.has_swiped) = (None, press, true),
            Command::SwipeBack => (self.jump, self.auto_run, self.has_swiped) = (None, AutoRun::Turned(now), true),
        }
    }

    /// Forgets the presses of an attempt that has ended. One thumb must touch again, unless it is down already.
    pub fn start_again(&mut self) {
        (self.jump, self.slide) = (None, None);
        if self.auto_run != AutoRun::Off {
            (self.auto_run, self.push) = (if self.holds_jump { AutoRun::On } else { AutoRun::Waiting }, None);
        }
    }
}

impl AutoRun {
    pub fn is_on(self) -> bool {
        matches!(self, Self::On | Self::Turned(_))
    }
}
