//! Replays whose tuning or commands have been edited.

use serde_json::json;

use crate::modes::tests::tuning::{assert_a_flood_is_played, assert_every_number_has_limits, assert_refused};

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1-keep-samurai.json");

#[test]
fn every_number_of_the_tuning_has_a_limit_on_both_sides() {
    assert_every_number_has_limits(REPLAY);
    assert_every_number_has_limits(include_str!("../../../../tests/fixtures/replay-1-keep-dealt.json"));
}

#[test]
fn tuning_that_would_make_a_tick_slow_is_refused_by_name() {
    let villager = json!({ "kind": "villager", "at": [1, 1] });
    assert_refused(REPLAY, "/figures/breeds/lord/moves", json!(vec![["maul"]; 9]), "lists of moves is 9");
    assert_refused(REPLAY, "/figures/breeds/lord/moves/1", json!(vec!["maul"; 33]), "list of moves is 33");
    assert_refused(REPLAY, "/figures/stages/0/arenas/0/posted", json!(vec![villager; 17]), "posted villagers is 17");
    assert_refused(
        REPLAY,
        "/figures/stages/0/arenas/0/batches",
        json!([["villager"]]),
        "batches may have villagers only",
    );
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    assert_a_flood_is_played(
        REPLAY,
        &[json!({ "walk_to": [3e38, 0] }), json!({ "steer": [-128, 127] }), json!({ "choose": 255 })],
    );
}
