//! Checks for a mode's keys that are held: two that mean the same, and any through a count-in.

use serde_json::{Value, json};

use super::Person;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Arrow, Input, Key, ThumbKey};
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;

pub const LEFT: ThumbKey = ThumbKey::Arrow(Arrow::Left);

pub fn playing(board: Board) -> Person {
    let mut person = Person::launching(Launch::new(board));
    person.wait(2.0);
    person
}

/// The commands that the game is given while `act` is done.
pub fn given(person: &mut Person, act: impl FnOnce(&mut Person)) -> Value {
    let before = person.recorded().len();
    act(person);
    person.wait(0.1);
    person.recorded().into_iter().skip(before).collect()
}

pub fn set_key(person: &mut Person, (place, key): (u32, ThumbKey), is_down: bool) {
    let time = person.now();
    person.input(Input::ThumbKey { place, key, is_down, time });
}

pub fn assert_held_until_the_last_lifts(board: Board, [one, other]: [ThumbKey; 2], letting_go: Value) {
    let (mut person, keys) = (playing(board), [(1, one), (2, other)]);
    for [first, last] in [keys, [keys[1], keys[0]]] {
        given(&mut person, |person| keys.into_iter().for_each(|key| set_key(person, key, true)));
        assert_eq!(given(&mut person, |person| set_key(person, first, false)), json!([]), "{keys:?}");
        assert_eq!(given(&mut person, |person| set_key(person, last, false)), json!([letting_go]), "{keys:?}");
    }
}

pub fn assert_held_through_a_count_in(board: Board, keys: Vec<ThumbKey>, expected: Value) {
    let mut person = playing(board);
    person.key(Key::Back);
    person.press_icon(Part::ICON_PLAY);
    let commands = given(&mut person, |person| {
        (0..).zip(keys).for_each(|key| set_key(person, key, true));
        // This one is let go before the count ends.
        [true, false].into_iter().for_each(|is_down| set_key(person, (9, ThumbKey::Arrow(Arrow::Down)), is_down));
        person.wait(1.6);
    });
    assert_eq!(commands, expected);
}
