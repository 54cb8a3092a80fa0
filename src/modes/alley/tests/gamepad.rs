//! A pad in the street.

use glam::vec2;
use serde_json::json;

use super::INFO;
use crate::engine::input::{GamepadButton, GamepadEvent};
use crate::modes::tests::keys::{given, playing};

#[test]
fn a_slanting_stick_runs_without_sliding_and_the_buttons_jump_and_slide() {
    let mut person = playing(INFO.default_board());
    let commands = given(&mut person, |person| {
        [vec2(0.9, 0.0), vec2(0.68, 0.72)].into_iter().for_each(|tilt| person.gamepad(GamepadEvent::Stick(tilt)));
        [GamepadButton::South, GamepadButton::East].into_iter().for_each(|button| person.press_pad(button));
        person.gamepad(GamepadEvent::Stick(vec2(0.0, 0.0)));
    });
    assert_eq!(commands, json!(["right", "jump", "release", "slide", "coast"]));
}
