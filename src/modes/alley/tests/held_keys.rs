//! Keys that are held: two that mean the same, and any through a count-in.

use serde_json::json;

use crate::engine::input::{Arrow, Key, ThumbKey};
use crate::modes::alley::INFO;
use crate::modes::tests::Person;
use crate::modes::tests::keys::{
    LEFT, assert_held_through_a_count_in, assert_held_until_the_last_lifts, given, playing, set_key,
};

#[test]
fn two_keys_of_one_meaning_hold_until_the_last_lifts() {
    assert_held_until_the_last_lifts(INFO.default_board(), [LEFT; 2], json!("coast"));
    assert_held_until_the_last_lifts(INFO.default_board(), [ThumbKey::First; 2], json!("release"));
    assert_held_until_the_last_lifts(INFO.default_board(), [ThumbKey::First, ThumbKey::Space], json!("release"));
}

#[test]
fn a_key_that_is_held_through_a_count_in_takes_hold_once_as_play_begins() {
    assert_held_through_a_count_in(INFO.default_board(), vec![ThumbKey::Space], json!(["jump"]));
    assert_held_through_a_count_in(INFO.default_board(), vec![ThumbKey::Second], json!(["slide"]));
    assert_held_through_a_count_in(
        INFO.default_board(),
        vec![ThumbKey::First, ThumbKey::Arrow(Arrow::Up)],
        json!(["high_jump"]),
    );
}

#[test]
fn a_second_key_of_one_button_is_a_press_and_a_repeat_is_not() {
    let mut person = playing(INFO.default_board());
    let press = |person: &mut Person| {
        [1, 1, 2, 2].into_iter().for_each(|place| set_key(person, (place, ThumbKey::First), true))
    };
    assert_eq!(given(&mut person, press), json!(["jump", "jump"]));
}

#[test]
fn the_space_that_retries_a_race_is_not_its_first_jump() {
    let mut person = playing(INFO.default_board());
    person.app().end_game();
    person.wait(5.0);
    set_key(&mut person, (1, ThumbKey::Space), true);
    person.key(Key::Confirm);
    person.wait(2.0);
    set_key(&mut person, (1, ThumbKey::Space), true);
    person.wait(0.1);
    assert!(person.is_in_play() && !person.game().session.has_commands());
    let press_again = |person: &mut Person| {
        [false, true].into_iter().for_each(|is_down| set_key(person, (1, ThumbKey::Space), is_down))
    };
    assert_eq!(given(&mut person, press_again), json!(["release", "jump"]));
}
