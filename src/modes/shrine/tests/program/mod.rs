//! Shrine Defence on the command line.

mod levels;
#[path = "../screens.rs"]
mod screens;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;

use serde_json::json;

use crate::support::{Sandbox, events};

#[test]
fn the_events_of_a_built_in_level_add_up_to_its_result() {
    let lines = Sandbox::new().json("simulate shrine --level 8 --bot perfect");
    let result = lines.last().unwrap();
    assert_eq!(json!([result["outcome"], result["level"]]), json!(["won", 8]));
    assert_eq!(result["kills"], events(&lines, "kill").count());
    assert_eq!(result["round"], events(&lines, "round").count());
    assert_eq!(result["lives"], events(&lines, "leak").last().map_or(json!(20), |leak| leak["lives"].clone()));
    for event in ["build", "upgrade", "repair", "kill"] {
        assert!(events(&lines, event).next().is_some_and(|line| line["kind"].is_string()), "{event}");
    }
}

#[test]
fn a_shrine_game_that_was_held_for_over_five_minutes_checks() {
    let sandbox = Sandbox::new();
    sandbox.write("taps", "1 0.79 0.08\n150 0.345 0.5\n151 0.345 0.5\n311 0.79 0.08\n");
    let played =
        sandbox.result("simulate shrine --taps taps --size 640x360 --density 1 --seconds 340 --record game.json");
    assert!(played["t"] == 340.0 && sandbox.result("replay game.json --check") == played);
}
