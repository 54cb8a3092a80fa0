//! The cursor, in a battle and in the editor.

use super::*;
use crate::engine::input::Arrow::{Down, Left, Right, Up};
use crate::engine::input::GamepadButton;
use crate::modes::tests::Handset;

fn press(handset: Handset, person: &mut Person, times: usize) {
    for _ in 0..times {
        handset.confirm(person);
        person.wait(0.3);
    }
}

/// The cursor appears at `[6, 3]` with the first arrow, which does not move it.
fn with_a_cursor(handset: Handset, level: Value) -> Person {
    let mut person = Person::defending(level);
    handset.step(&mut person, &[Up]);
    person.wait(0.1);
    person
}

#[test]
fn the_cursor_builds_a_tower_and_reaches_each_choice_of_its_ring() {
    for handset in Handset::BOTH {
        let mut person = with_a_cursor(handset, ford());
        handset.step(&mut person, &[Left, Left, Up]);
        press(handset, &mut person, 3);
        assert_eq!(person.story(), ["build"]);
        assert!(person.recorded()[0].to_string().contains("[4,2]"), "{:?}", person.recorded());
        press(handset, &mut person, 1);
        handset.back(&mut person);
        assert!(person.screen() == "Play" && !person.sees("+60"));
        press(handset, &mut person, 1);
        handset.step(&mut person, &[Down]);
        press(handset, &mut person, 2);
        assert_eq!(person.story(), ["sell"], "{handset:?}");
    }
}

#[test]
fn a_held_arrow_takes_the_cursor_across_a_map_that_is_larger_than_the_screen() {
    let mut level = ford();
    level["map"] = json!(vec![".".repeat(40); 6]);
    let mut person = with_a_cursor(Handset::Pad, level);
    Handset::Pad.set_arrow(&mut person, Right, true);
    person.wait(5.0);
    Handset::Pad.set_arrow(&mut person, Right, false);
    press(Handset::Pad, &mut person, 1);
    assert!(person.place_of(ARCHER).x > 1200.0);
    press(Handset::Pad, &mut person, 2);
    assert!(person.recorded()[0].to_string().contains("[39,"), "{:?}", person.recorded());
}

#[test]
fn a_pads_other_buttons_call_hurry_and_hold_and_are_named() {
    let mut person = with_a_cursor(Handset::Pad, ford());
    assert!(person.sees("X RB Y"));
    for button in [GamepadButton::West, GamepadButton::North, GamepadButton::RightBumper] {
        person.press_pad(button);
        person.wait(0.1);
    }
    assert_eq!(json!(person.recorded()), json!(["call", {"pace": "double"}, {"pace": "held"}]));
}

#[test]
fn the_editors_cursor_paints_a_stroke_that_is_undone_whole() {
    for handset in Handset::BOTH {
        let folder = tempdir().unwrap();
        let mut person = Person::editing(folder.path());
        handset.seek(&mut person, |person| person.focus_mark().is_some() && person.focused_button().is_none());
        for arrows in [[Up, Up, Up], [Right, Down, Down]] {
            handset.step(&mut person, &arrows[..1]);
            handset.set_confirm(&mut person, true);
            handset.step(&mut person, &arrows[1..]);
            handset.set_confirm(&mut person, false);
        }
        handset.back(&mut person);
        assert!(person.screen() == "EditorScreen" && person.focused_button().is_some());
        let undo = person.button_by("Undo");
        person.tap(person.to_pixels(undo.centre()));
        let map = editor::saved(&mut person, folder.path())["map"].take();
        assert!((0..3).all(|row| map[row] == "...~........."), "{map}");
    }
}
