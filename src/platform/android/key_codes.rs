//! The numbers of `android.view.KeyEvent`.

use miniquad::KeyCode;

use crate::engine::input::GamepadButton;
use crate::platform::keys;

pub fn gamepad_button(code: i32) -> Option<GamepadButton> {
    Some(match code {
        19 => GamepadButton::Up,
        20 => GamepadButton::Down,
        21 => GamepadButton::Left,
        22 => GamepadButton::Right,
        23 | 96 => GamepadButton::South,
        97 => GamepadButton::East,
        99 => GamepadButton::West,
        100 => GamepadButton::North,
        102 => GamepadButton::LeftBumper,
        103 => GamepadButton::RightBumper,
        104 => GamepadButton::LeftTrigger,
        105 => GamepadButton::RightTrigger,
        82 | 108 => GamepadButton::Start,
        109 => GamepadButton::Select,
        _ => return None,
    })
}

/// A letter or a digit goes by its scan code, which names its place whatever the layout.
pub fn keyboard_key(code: i32, scan_code: i32) -> Option<KeyCode> {
    Some(match code {
        19 => KeyCode::Up,
        20 => KeyCode::Down,
        21 => KeyCode::Left,
        22 => KeyCode::Right,
        // The first is the middle of a remote control's D-pad.
        23 | 66 | 160 => KeyCode::Enter,
        59 => KeyCode::LeftShift,
        62 => KeyCode::Space,
        111 => KeyCode::Escape,
        _ => keys::of_linux_code(scan_code.try_into().ok()?)?,
    })
}
