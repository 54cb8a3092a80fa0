//! Replays whose tuning or commands have been edited.

use serde_json::json;

use crate::modes::tests::tuning::{assert_a_flood_is_played, assert_every_number_has_limits, assert_refused};

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1-run-saucers.json");

#[test]
fn every_number_of_the_tuning_has_a_limit_on_both_sides() {
    assert_every_number_has_limits(REPLAY);
}

#[test]
fn tuning_that_would_make_a_tick_slow_is_refused_by_name() {
    assert_refused(
        REPLAY,
        "/figures/specials/passing/lead_in",
        json!(1),
        "specials.passing.lead_in is 1, but must be from 6 to",
    );
    assert_refused(REPLAY, "/figures/packs/lead_in_after_collision", json!(0), "packs.lead_in_after_collision is 0");
    assert_refused(REPLAY, "/figures/sword/further_whiff_lock", json!(0), "sword.further_whiff_lock is 0");
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    assert_a_flood_is_played(
        REPLAY,
        &[
            &[3e38, -3e38, 0.0].map(|wild| json!({ "shoot": { "x": wild, "y": -wild, "radius": wild } }))[..],
            &[json!("swing")],
        ]
        .concat(),
    );
}
