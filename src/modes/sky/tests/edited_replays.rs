//! Replays whose tuning or commands have been edited.

use serde_json::json;

use crate::modes::tests::tuning::{assert_a_flood_is_played, assert_every_number_has_limits, assert_refused};

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1-sky-classic.json");

#[test]
fn every_number_of_the_tuning_has_a_limit_on_both_sides() {
    assert_every_number_has_limits(REPLAY);
}

#[test]
fn tuning_that_would_make_a_tick_slow_is_refused_by_name() {
    let open = json!({ "half_width": 9, "heights": [1, 8] });
    assert_refused(REPLAY, "/figures/fairness/open", json!(vec![open; 5]), "the length of fairness.open is 5");
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    assert_a_flood_is_played(REPLAY, &[3e38, -3e38, 0.0].map(|wild| json!({ "x": wild, "y": -wild, "radius": wild })));
}
