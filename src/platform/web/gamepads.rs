//! Turns the changes that `web/gamepads.js` finds into the app's input.

use glam::vec2;

use super::page;
use crate::engine::input::{GamepadButton, GamepadEvent, Input};

const STICK: i32 = -1;
const UNPLUGGED: i32 = -2;
/// A browser whose pads keep some other clock would give absurd ages, so an older press counts as new.
const OLDEST_SECONDS: f64 = 0.25;

/// `now` is the app's time.
pub fn inputs(now: f64) -> impl Iterator<Item = Input> {
    page::gamepad_changes().filter_map(move |[id, what, x, y, timestamp]| {
        let event = match what as i32 {
            STICK => GamepadEvent::Stick(vec2(x as f32, y as f32)),
            UNPLUGGED => GamepadEvent::Unplugged,
            number => GamepadEvent::Button(standard_button(number)?, x != 0.0),
        };
        let age = page::now().as_secs_f64() - timestamp / 1000.0;
        let time = if (0.0..=OLDEST_SECONDS).contains(&age) { now - age } else { now };
        Some(Input::Gamepad { id: id as u32, event, time })
    })
}

/// The Gamepad API's standard mapping.
fn standard_button(number: i32) -> Option<GamepadButton> {
    Some(match number {
        0 => GamepadButton::South,
        1 => GamepadButton::East,
        2 => GamepadButton::West,
        3 => GamepadButton::North,
        4 => GamepadButton::LeftBumper,
        5 => GamepadButton::RightBumper,
        6 => GamepadButton::LeftTrigger,
        7 => GamepadButton::RightTrigger,
        8 => GamepadButton::Select,
        9 => GamepadButton::Start,
        12 => GamepadButton::Up,
        13 => GamepadButton::Down,
        14 => GamepadButton::Left,
        15 => GamepadButton::Right,
        _ => return None,
    })
}
