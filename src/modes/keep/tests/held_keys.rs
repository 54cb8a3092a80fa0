//! Keys that are held: two that mean the same, and any through a count-in.

use serde_json::json;

use crate::engine::input::ThumbKey;
use crate::modes::keep::INFO;
use crate::modes::tests::keys::{LEFT, assert_held_through_a_count_in, assert_held_until_the_last_lifts};

#[test]
fn two_keys_of_one_meaning_hold_until_the_last_lifts() {
    assert_held_until_the_last_lifts(INFO.default_board(), [LEFT; 2], json!({"steer": [0, 0]}));
    assert_held_until_the_last_lifts(INFO.default_board(), [ThumbKey::First; 2], json!("lift_attack"));
    assert_held_until_the_last_lifts(INFO.default_board(), [ThumbKey::Third; 2], json!("lower_guard"));
}

#[test]
fn a_key_that_is_held_through_a_count_in_takes_hold_once_as_play_begins() {
    assert_held_through_a_count_in(
        INFO.default_board(),
        vec![ThumbKey::Third, ThumbKey::Third],
        json!([{"press": "guard"}]),
    );
    assert_held_through_a_count_in(INFO.default_board(), vec![ThumbKey::First], json!(["hold_attack"]));
    assert_held_through_a_count_in(
        INFO.default_board(),
        vec![ThumbKey::Second, LEFT],
        json!([{"steer": [-11, 0]}, {"press": "dodge"}]),
    );
}
