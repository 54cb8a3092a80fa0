//! The powers and the forks, by touch, keys and pad.

use super::*;
use crate::engine::input::Arrow::Up;
use crate::engine::input::GamepadButton;
use crate::modes::tests::Handset;

/// A column of oni that is halfway along a straight road.
fn facing_a_crowd() -> Person {
    let mut level = ford();
    level["routes"][0]["kind"] = json!("road");
    level["rounds"] = json!([[{"kind": "oni", "count": 5, "gap": 0.4}, {"kind": "oni", "count": 1, "at": 60}]]);
    let mut person = Person::defending(level);
    person.tap_words("Start");
    person.wait(6.0);
    person
}

#[test]
fn the_samurai_comes_to_a_tap_and_bursts_a_crowd_away() {
    let mut person = facing_a_crowd();
    person.tap_part(Part::SAMURAI_HEAD);
    assert!(person.sees("Tap a crowd"));
    person.tap_cell(Cell(11, 5));
    assert!(person.sees("nobody there") && person.recorded().len() == 1);
    person.tap_cell(Cell(5, 2));
    assert_eq!(person.story(), ["round", "cut", "kill", "kill", "kill", "kill", "kill"]);
    assert_eq!([Part::SAMURAI_SWORD, Part::CUT_STROKE].map(|part| person.finds(&[part]).is_empty()), [false; 2]);
    assert!(person.sees("x5!"));
    person.wait(2.0);
    person.tap_part(Part::SAMURAI_HEAD);
    assert!(person.sees("still recharging") && person.finds(&[Part::SAMURAI_SWORD]).is_empty());
}

#[test]
fn a_finger_may_slide_to_its_target_or_off_the_map_to_think_again() {
    let mut person = facing_a_crowd();
    person.tap_part(Part::SAMURAI_HEAD);
    for (end, commands) in [(Vec2::new(800.0, 20.0), 1), (person.point_of(Cell(5, 2)), 2)] {
        for (phase, position) in [(Phase::Down, person.point_of(Cell(10, 5))), (Phase::Move, end), (Phase::Up, end)] {
            person.touch(Source::Finger(1), phase, position);
            person.wait(0.1);
        }
        assert_eq!(person.recorded().len(), commands);
    }
    person.wait(0.3);
    assert_eq!(person.story()[..3], ["round", "cut", "kill"]);
}

#[test]
fn a_power_is_put_away_by_its_button_or_by_back() {
    for by_back in [false, true] {
        let mut person = facing_a_crowd();
        person.tap_part(Part::ICON_WARD);
        if by_back {
            person.key(Key::Back)
        } else {
            person.tap_part(Part::ICON_WARD)
        }
        person.tap_cell(Cell(9, 4));
        assert!(person.screen() == "Play" && person.sees(ARCHER) && person.recorded().len() == 1);
    }
}

#[test]
fn one_button_of_a_pad_takes_up_each_power_and_aims_it_at_the_leader() {
    let mut person = facing_a_crowd();
    Handset::Pad.step(&mut person, &[Up]);
    for presses in [2, 1] {
        for _ in 0..presses {
            person.wait(0.1);
            person.press_pad(GamepadButton::East);
        }
        Handset::Pad.confirm(&mut person);
        person.wait(0.3);
    }
    assert_eq!(person.story()[..4], ["round", "ward", "cut", "kill"]);
}

#[test]
fn a_newcomer_who_follows_the_hand_tries_both_powers_and_is_not_told_again() {
    let folder = tempdir().unwrap();
    let mut level = ford();
    let (lone, parade) = (json!([{"kind": "imp", "count": 1}]), json!([{"kind": "oni", "count": 50, "gap": 1}]));
    (level["lives"], level["rounds"]) = (json!(999), json!([lone, lone, parade]));
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    for tips in [4, 0] {
        let setup = Defence::of(serde_json::from_value(level.clone()).unwrap(), None);
        person.app().start(Launch::new(shrine()).with_setup(setup)).unwrap();
        person.tap_words("Start");
        let mut followed = 0;
        while person.app().result().is_none() {
            person.wait(1.0);
            if let Some(hand) = person.finds(&[Part::FX_HAND]).first() {
                person.tap(hand.translation);
                followed += 1;
            }
        }
        assert_eq!((followed, &person.shrine_progress().tried), (tips, &["cut".into(), "ward".into()].into()));
    }
}

#[test]
fn a_top_tier_tower_is_pointed_out_and_each_fork_is_read_before_it_is_bought() {
    let mut person = Person::defending(ford());
    person.build(PLOT, ARCHER);
    person.build(PLOT, "80");
    person.build(PLOT, "130");
    assert!(person.sees("can now become"));
    person.tap_cell(PLOT);
    person.tap_part(Part::FORK_VOLLEY);
    assert!(person.sees("Arrow gallery") && person.sees("three enemies"));
    person.tap_part(Part::FORK_MATCHLOCK);
    assert!(person.sees("Matchlock") && person.sees("2.8 > 4"));
    person.tap_part(Part::ICON_CHECK);
    assert_eq!(person.story(), ["build", "upgrade", "upgrade", "fork"]);
    assert!(!person.finds(&[Part::FORK_GUN]).is_empty() && !person.sees("can now become"));
}
