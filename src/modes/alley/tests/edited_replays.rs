//! Replays whose tuning or commands have been edited.

use serde_json::json;

use crate::engine::graphics::art::Part;
use crate::modes::tests::tuning::{assert_a_flood_is_played, assert_every_number_has_limits, edited, watch};
use crate::shell::save::Replay;

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1-alley-classic.json");
const WITH_PROPS: &str = include_str!("../../../../tests/fixtures/replay-1-alley-props.json");

#[test]
fn every_number_of_the_tuning_has_a_limit_on_both_sides() {
    assert_every_number_has_limits(REPLAY);
    assert_every_number_has_limits(WITH_PROPS);
}

#[test]
fn a_stored_run_with_one_thumb_and_every_prop_plays_out_as_it_did() {
    let replay = Replay::parse(WITH_PROPS).unwrap();
    assert_eq!(watch(replay.clone()).unwrap().headless.play_out().hash, replay.result.hash);
}

#[test]
fn thousands_of_checkpoints_make_no_heavier_a_frame_than_a_hundred() {
    let parts_with = |checkpoints: usize| {
        let street = format!("@{:.<60}{}***G", "", "!".repeat(checkpoints));
        let sections = json!([{ "map": [street, "#".repeat(street.len())] }]);
        let person = watch(edited(REPLAY, &[("/figures/setup/level/sections", sections)])).unwrap();
        person.finds(&[Part::HALO]).len()
    };
    assert!(parts_with(1900) <= parts_with(100) + 20);
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    assert_a_flood_is_played(REPLAY, &[json!("jump"), json!("slide"), json!("left")]);
    assert_a_flood_is_played(WITH_PROPS, &[json!("touch"), json!("swipe_down"), json!("swipe_back")]);
}
