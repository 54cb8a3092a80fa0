//! Bone Alley in the phone harness.

#[path = "screens.rs"]
mod screens;

use serde_json::json;

use self::screens::*;
use crate::support::Sandbox;
use crate::support::phone_steps::*;
use crate::support::screens::*;

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn one_thumb_runs_while_the_other_jumps_and_slides_and_the_time_is_kept_through_a_kill() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("alley"));
    phone.wait_to_see("the choice of level", shows_the_choice);
    phone.wait(500);
    phone.tap(FIRST_LEVEL);
    phone.wait(1000);
    phone.tap(TWO_THUMBS);
    phone.wait_to_see("the street", shows_the_street);
    phone.wait(500);
    // A recorded run's presses are played as touches. The left thumb stays down, and the right presses and lifts.
    let recorded: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/replay-1-alley-classic.json")).unwrap();
    let mut now = 0;
    for command in recorded["commands"].as_array().unwrap() {
        let due = (command[0].as_u64().unwrap() as u32 - 1) * 1000 / 120;
        phone.wait(due - std::mem::replace(&mut now, due));
        match command[2].as_str().unwrap() {
            "right" => phone.touch("down", 3, RIGHT),
            "coast" => phone.touch("up", 3, RIGHT),
            "jump" => phone.touch("down", 7, JUMP),
            "release" => phone.touch("up", 7, JUMP),
            _ => phone.tap(SLIDE),
        }
    }
    phone.wait_to_hear("the alley");
    phone.wait(3000);
    phone.wait_to_see("the results", shows_results_above_the_thumbs);
    assert!(phone.state.haptics.contains(&FIRM));
    phone.order("home");
    drop(phone);

    let best = &sandbox.board("alley/classic")["top"][0];
    assert_eq!(json!([best["letters"], best["rank"], best["caught"]]), json!([3, "excellent", 0]));
    assert_eq!(sandbox.result("replay alley-1.ghost.json --check")["milliseconds"], best["milliseconds"]);
}
