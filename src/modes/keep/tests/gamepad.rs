//! A pad in a fight, and the focus on the boons.

use serde_json::json;

use super::*;
use crate::engine::input::{GamepadButton, GamepadEvent};
use crate::modes::tests::Handset;
use crate::modes::tests::keys::given;

#[test]
fn the_stick_steers_at_any_angle_and_speed() {
    let moves = [vec2(1.0, 0.0), vec2(0.6, 0.0), vec2(0.9, -0.3), vec2(0.1, 0.1)].map(|tilt| {
        let mut person = Person::in_the_keep();
        person.gamepad(GamepadEvent::Stick(tilt));
        person.hero_moves()
    });
    let [full, gentle, slanted, drifting] = moves;
    assert!((0.2..0.8).contains(&(gentle.x / full.x)) && drifting == Vec2::ZERO, "{moves:?}");
    assert!((-0.45..-0.2).contains(&(slanted.y / slanted.x)), "{moves:?}");
}

#[test]
fn a_strikes_once_and_the_buttons_are_named_for_the_pad() {
    let mut person = Person::in_the_keep();
    let commands = given(&mut person, |person| person.press_pad(GamepadButton::South));
    assert_eq!(commands, json!(["hold_attack", "lift_attack"]));
    assert!(person.sees("A B RB X Y"));
}

#[test]
fn the_focus_chooses_a_boon_but_not_for_someone_who_is_still_attacking() {
    for handset in Handset::BOTH {
        let mut person = Person::with_disk(with_a_waiting_climb());
        person.continue_the_climb();
        handset.step(&mut person, &[Arrow::Up]);
        while !person.sees("Choose a boon") {
            handset.confirm(&mut person);
            person.wait(0.15);
            assert!(person.now() < 60.0, "{:?}", person.reads());
        }
        for _ in 0..10 {
            handset.confirm(&mut person);
            person.wait(0.15);
        }
        assert!(person.sees("Choose a boon"));
        handset.step(&mut person, &[Arrow::Right, Arrow::Right]);
        person.wait(0.5);
        let commands = given(&mut person, |person| handset.confirm(person));
        assert!(commands.as_array().unwrap().contains(&json!({"choose": 2})), "{commands}");
    }
}
