//! Replays whose tuning or commands have been edited.

use serde_json::json;

use crate::modes::tests::tuning::{assert_a_flood_is_played, assert_every_number_has_limits, assert_refused};

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1-sky-classic.json");
const INVASION: &str = include_str!("../../../../tests/fixtures/replay-1-sky-invasion-upright.json");

#[test]
fn every_number_of_the_tuning_has_a_limit_on_both_sides() {
    assert_every_number_has_limits(REPLAY);
    assert_every_number_has_limits(INVASION);
}

#[test]
fn tuning_that_would_make_a_tick_slow_is_refused_by_name() {
    let open = json!({ "half_width": 9, "heights": [1, 8] });
    assert_refused(REPLAY, "/figures/fairness/open", json!(vec![open; 5]), "the length of fairness.open is 5");
}

#[test]
fn an_invasion_that_names_what_it_lacks_is_refused_by_name() {
    for (pointer, value, cause) in [
        ("/figures/invasion", json!(null), "no table `invasion`"),
        ("/figures/invasion/kinds", json!({}), "must have every kind"),
        ("/figures/invasion/rounds/0/waves/0", json!("armada"), "must name one of invasion.formations"),
        ("/figures/invasion/rounds/0/kinds/0", json!("abductor"), "cannot have abductors"),
        ("/figures/invasion/rounds/4/ship", json!(5), "a round's ship is 5"),
        ("/figures/invasion/formations/one", json!(vec![[0; 3]; 17]), "the size of a formation is 17"),
        ("/figures/field", json!("round"), "unknown variant `round`"),
    ] {
        assert_refused(INVASION, pointer, value, cause);
    }
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    let shots = [3e38, -3e38, 0.0].map(|wild| json!({ "x": wild, "y": -wild, "radius": wild }));
    [REPLAY, INVASION].into_iter().for_each(|replay| assert_a_flood_is_played(replay, &shots));
}
