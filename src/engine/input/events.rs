use glam::Vec2;

use crate::engine::audio::SoundRoute;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::{Display, Viewport};

/// Everything that a platform can tell the app. Times are seconds on the platform's steady clock.
#[derive(Clone, Copy)]
pub enum Input {
    Touch(Touch),
    Key(Key, f64),
    /// A key of the thumb controls has moved. `place` tells apart two physical keys that have the same meaning.
    ThumbKey {
        place: u32,
        key: ThumbKey,
        is_down: bool,
        time: f64,
    },
    /// `id` tells one pad from another.
    #[cfg_attr(target_os = "ios", allow(dead_code, reason = "iOS reports no pads"))]
    Gamepad {
        id: u32,
        event: GamepadEvent,
        time: f64,
    },
    Resize(Display),
    #[cfg_attr(desktop, allow(dead_code, reason = "only phones send it"))]
    SystemLanguage(&'static Language),
    SoundRoute(SoundRoute),
    /// The seconds by which this system's screens usually lag. It applies until the player sets his own.
    #[cfg_attr(not(phone), allow(dead_code, reason = "only phones send it"))]
    UsualScreenDelay(f64),
    /// Something is covering the app, such as the notification shade or a call.
    #[cfg_attr(desktop, allow(dead_code, reason = "only phones send it"))]
    Covered,
    /// The app has left the foreground. A phone or a browser may then end it without warning.
    Suspend {
        may_be_killed: bool,
    },
    Resume,
    /// The app is about to exit.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub source: Source,
    pub phase: Phase,
    /// Pixels from the top left of the screen.
    pub position: Vec2,
    /// When the touch happened, which may be well before it is delivered.
    pub time: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Finger(u64),
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system cancelled the touch.
    Cancel,
}

/// A touch without its position or time.
#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub source: Source,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Acts as a tap in a game, and picks the default choice in a menu.
    Confirm,
    Back,
    /// A pad's B. It is Back, except that it neither pauses a game nor leaves the app.
    Cancel,
    /// Pauses a game, and picks the default choice in a menu wherever the focus is.
    Start,
    /// The mouse wheel zooms, because a mouse cannot pinch.
    ZoomIn,
    ZoomOut,
}

/// The face buttons are named by where they are. An Xbox pad has A in the south and B in the east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_os = "ios", allow(dead_code, reason = "iOS reports no pads"))]
pub enum GamepadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_os = "ios", allow(dead_code, reason = "iOS reports no pads"))]
pub enum GamepadEvent {
    /// A button, and whether it is down.
    Button(GamepadButton, bool),
    /// The left stick, from -1 to 1 each way. Y runs down.
    Stick(Vec2),
    Unplugged,
}

/// A key that stands in for an on-screen thumb control, so both its press and its release matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThumbKey {
    Arrow(Arrow),
    /// A mode's three main buttons.
    First,
    Second,
    Third,
    /// The space bar, which is also sent as `Key::Confirm`.
    Space,
    /// A numbered choice, from 0.
    Slot(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn direction(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][self as usize]
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// The arrow keys that are held, and the push of a pad's stick.
#[derive(Clone, Copy, Default)]
pub struct Arrows {
    held: [bool; 4],
    stick: Vec2,
}

impl Arrows {
    /// Records a press or a release, and returns the direction that the held arrows now add up to.
    pub fn follow(&mut self, arrow: Arrow, is_down: bool) -> Vec2 {
        self.held[arrow as usize] = is_down;
        self.push()
    }

    pub fn follow_stick(&mut self, push: Vec2) -> Vec2 {
        self.stick = push;
        self.push()
    }

    /// The stick comes before the arrows, since it holds one of them down itself.
    pub fn push(&self) -> Vec2 {
        let [left, right, up, down] = self.held.map(f32::from);
        if self.stick == Vec2::ZERO { Vec2::new(right - left, down - up).normalize_or_zero() } else { self.stick }
    }

    pub fn holds(&self, arrow: Arrow) -> bool {
        self.held[arrow as usize]
    }
}

/// A finger that lands on the screen during a game, or a key press that stands in for one.
#[derive(Clone, Copy)]
pub struct Tap<'a> {
    /// The time of the tap, on the game's clock.
    pub time: f64,
    /// The position of the tap, or `None` for a key press.
    pub pixels: Option<Vec2>,
    pub viewport: &'a Viewport,
}

/// A vibration of the phone. Android is sent the variant's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haptic {
    Light,
    Firm,
    Heavy,
}
