//! Keys that are held: two that mean the same, and any through a count-in.

use serde_json::{Value, json};

use super::alley::alley;
use super::keep::keep;
use super::*;
use crate::engine::input::{Arrow, Key, PadKey};

const LEFT: PadKey = PadKey::Arrow(Arrow::Left);

impl App {
    /// For a test that needs only one key of each meaning.
    pub(super) fn pad_key(&mut self, key: PadKey, is_down: bool, time: f64) {
        self.pad_key_at(0, key, is_down, time);
    }
}

fn playing(board: Board) -> Person {
    let mut person = Person::launching(Launch::new(board));
    person.wait(2.0);
    person
}

/// The commands that the game is given while `act` is done.
fn given(person: &mut Person, act: impl FnOnce(&mut Person)) -> Value {
    let before = person.recorded().len();
    act(person);
    person.wait(0.1);
    person.recorded().into_iter().skip(before).collect()
}

fn set(person: &mut Person, (place, key): (u32, PadKey), is_down: bool) {
    let time = person.now();
    person.app().pad_key_at(place, key, is_down, time);
}

#[test]
fn two_keys_of_one_meaning_hold_until_the_last_lifts() {
    let cases = [
        (keep("samurai"), [LEFT; 2], json!({"steer": [0, 0]})),
        (keep("samurai"), [PadKey::First; 2], json!("lift_attack")),
        (keep("samurai"), [PadKey::Third; 2], json!("lower_guard")),
        (alley(), [LEFT; 2], json!("coast")),
        (alley(), [PadKey::First; 2], json!("release")),
        (alley(), [PadKey::First, PadKey::Space], json!("release")),
    ];
    for (board, [one, other], letting_go) in cases {
        let (mut person, keys) = (playing(board), [(1, one), (2, other)]);
        for [first, last] in [keys, [keys[1], keys[0]]] {
            given(&mut person, |person| keys.into_iter().for_each(|key| set(person, key, true)));
            assert_eq!(given(&mut person, |person| set(person, first, false)), json!([]), "{keys:?}");
            assert_eq!(given(&mut person, |person| set(person, last, false)), json!([letting_go]), "{keys:?}");
        }
    }
}

#[test]
fn a_second_key_of_one_button_is_a_press_and_a_repeat_is_not() {
    let mut person = playing(alley());
    let press =
        |person: &mut Person| [1, 1, 2, 2].into_iter().for_each(|place| set(person, (place, PadKey::First), true));
    assert_eq!(given(&mut person, press), json!(["jump", "jump"]));
}

#[test]
fn a_key_that_is_held_through_a_count_in_takes_hold_once_as_play_begins() {
    let cases = [
        (keep("samurai"), vec![PadKey::Third, PadKey::Third], json!([{"press": "guard"}])),
        (keep("samurai"), vec![PadKey::First], json!(["hold_attack"])),
        (keep("samurai"), vec![PadKey::Second, LEFT], json!([{"steer": [-11, 0]}, {"press": "dodge"}])),
        (alley(), vec![PadKey::Space], json!(["jump"])),
        (alley(), vec![PadKey::Second], json!(["slide"])),
        (alley(), vec![PadKey::First, PadKey::Arrow(Arrow::Up)], json!(["high_jump"])),
    ];
    for (board, keys, expected) in cases {
        let mut person = playing(board);
        person.key(Key::Back);
        person.press(Action::Resume);
        let commands = given(&mut person, |person| {
            (0..).zip(keys).for_each(|key| set(person, key, true));
            // This one is let go before the count ends.
            [true, false].into_iter().for_each(|is_down| set(person, (9, PadKey::Arrow(Arrow::Down)), is_down));
            person.wait(1.6);
        });
        assert_eq!(commands, expected);
    }
}

#[test]
fn the_space_that_retries_a_race_is_not_its_first_jump() {
    let mut person = playing(alley());
    person.app().end_run();
    person.wait(5.0);
    set(&mut person, (1, PadKey::Space), true);
    person.key(Key::Confirm);
    person.wait(2.0);
    set(&mut person, (1, PadKey::Space), true);
    person.wait(0.1);
    assert!(person.screen() == Screen::Playing && !person.app().session().unwrap().has_commands());
    let press_again =
        |person: &mut Person| [false, true].into_iter().for_each(|is_down| set(person, (1, PadKey::Space), is_down));
    assert_eq!(given(&mut person, press_again), json!(["release", "jump"]));
}
