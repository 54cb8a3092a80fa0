//! Oni Keep on the command line and in the real window.

use crate::support::keep::*;
use crate::support::screens::shows_pause;
use crate::support::window::{Desktop, SMALL, wait_for};
use crate::support::{Sandbox, events};
use serde_json::json;

#[test]
fn a_stage_prints_its_events_and_a_level_that_it_lacks_is_refused() {
    let sandbox = Sandbox::new();
    let lines = sandbox.json("simulate keep --level 4 --bot perfect");
    let fields: [(&str, &[&str]); 9] = [
        ("windup", &["who", "move"]),
        ("hit", &["who", "target", "damage", "move", "on"]),
        ("guard", &["who", "damage"]),
        ("parry", &["who"]),
        ("dodge", &["who"]),
        ("defeat", &["kind", "blowout"]),
        ("pickup", &["kind"]),
        ("phase", &["name", "stage", "arena"]),
        ("result", &["score", "stage", "kills", "freed", "parries", "dodges"]),
    ];
    for (event, fields) in fields {
        let line = events(&lines, event).next().unwrap_or_else(|| panic!("no {event}"));
        assert!(fields.iter().all(|field| !line[field].is_null()), "{line}");
    }
    assert_eq!(lines.last().unwrap()["outcome"], "won");
    for level in ["0", "6", "castle.json"] {
        sandbox.refuses(&format!("simulate keep --level {level}"), "levels 1 to 5");
    }
    sandbox.refuses("simulate keep --rules ninja", "samurai");
}

#[test]
fn two_thumbs_give_the_same_game_at_any_frame_rate() {
    let sandbox = Sandbox::new();
    let taps = (0..60).map(|tap| format!("{} 0.91 0.86\n", 2.5 + 0.31 * f64::from(tap))).collect::<String>();
    sandbox.write(
        "taps",
        taps + "2.0 down 1 0.2 0.7\n2.05 move 1 0.15 0.55\n3.2 move 1 0.3 0.6\n5.0 up 1 0.3 0.6\n8 0.4 0.5",
    );
    let results =
        [30, 60, 144].map(|fps| sandbox.result(&format!("simulate keep --taps taps --seconds 22 --fps {fps}")));
    assert!(
        results[0]["kills"].as_u64() > Some(0) && results.iter().all(|result| *result == results[0]),
        "{results:?}"
    );
}

#[test]
fn the_keyboard_and_the_mouse_play_it() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let _game = desktop.open(&sandbox, &format!("play keep {SMALL}"));
    desktop.wait_to_see("the gate", shows_a_fight);
    desktop.xdotool("sleep 1 keydown a key j keyup a keydown l keyup l key k");
    desktop.click(ATTACK);
    desktop.click([300, 300]);
    desktop.xdotool("sleep 1 key Escape");
    desktop.wait_to_see("the pause", shows_pause);
    wait_for("the game to be stored", || !stored_commands(&sandbox)[0].is_null());
    let commands = stored_commands(&sandbox);
    let expected = json!([
        {"steer": [-11, 0]}, "hold_attack", "lift_attack", {"steer": [0, 0]}, {"press": "guard"}, "lower_guard", {"press": "dodge"}, "hold_attack", "lift_attack",
    ]);
    assert_eq!(commands.as_array().unwrap()[..9], expected.as_array().unwrap()[..]);
    assert!(commands[9]["walk_to"].is_array());
}
