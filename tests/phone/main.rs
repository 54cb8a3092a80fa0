//! Runs the real Activity and the real Android library on a desktop JVM. docs/phones.md says what this cannot test.
#![cfg(target_os = "linux")]

mod builds;
#[path = "../support/mod.rs"]
mod support;

use serde_json::json;
use support::Sandbox;
use support::phone::Phone;
use support::picture::Picture;
use support::screens::*;
use support::{alley, keep, shrine};

const ANDROID_8: u8 = 26;
const ANDROID_15: u8 = 35;
/// The first pack of any run comes into reach this many milliseconds after it starts.
const FIRST_PACK: u32 = 3008;
/// Android's `VIRTUAL_KEY`, `KEYBOARD_TAP` and `LONG_PRESS`.
const FIRM: u8 = 1;
const LIGHT: u8 = 3;
const HEAVY: u8 = 0;

fn at_title(sandbox: &Sandbox, api_level: u8) -> Phone {
    let mut phone = Phone::boot(sandbox, api_level);
    phone.order("open");
    phone.wait_to_see("the title", shows_title);
    phone.wait(250);
    phone
}

fn with_lesson_done(music: f32) -> Sandbox {
    let sandbox = Sandbox::new();
    let profile = json!({"version": 1, "settings": {"music": music}, "modes": {"run": {"lesson_done": true}}});
    sandbox.write("profile.json", profile.to_string());
    sandbox
}

/// Loses one classic run and presses Retry, which starts the next at a known moment.
fn start_classic(phone: &mut Phone) {
    phone.tap(PLAY);
    phone.tap(CLASSIC);
    phone.wait_to_see("the results of a collision", shows_results);
    phone.tap(RETRY);
}

fn shoot_the_waiting_saucer(phone: &mut Phone) {
    let saucer = ringed_saucer(&phone.look()).expect("a saucer should be waiting");
    phone.tap(saucer);
    phone.wait(100);
}

fn board(sandbox: &Sandbox, name: &str) -> serde_json::Value {
    sandbox.result("scores --json")[name].take()
}

fn assert_rests(phone: &mut Phone) {
    let frames_on_leaving = phone.state.frames;
    phone.wait_for("the sound device to be let go", |phone| phone.wait(0).streams == 0);
    // The last few frames before the game goes idle take seconds under qemu.
    phone.wait_for("under 2% of a core", |phone| phone.process.share_of_a_core() < 0.02);
    let frames = phone.wait(0).frames;
    assert!(frames <= frames_on_leaving + 4);
    let state = phone.wait(60_000);
    assert_eq!((state.frames, state.peak, state.focus, state.screen_on), (frames, 0.0, false, false));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_first_run_survives_all_that_a_phone_does_and_is_on_the_board_after_a_kill() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_to_hear("the title's music");
    assert!(!phone.state.screen_on && phone.state.focus);
    phone.tap(PLAY);
    phone.wait_to_see("the lesson's prompt", says_tap);
    phone.wait(1000);
    phone.tap(ROAD);
    let state = phone.wait(250);
    assert!(state.screen_on && state.haptics == [FIRM], "{state:?}");

    for leave in ["home", "lock", "destroy"] {
        phone.order(leave);
        assert_rests(&mut phone);
        phone.order("open");
        assert!(shows_pause(&phone.look()), "after {leave}");
    }
    phone.tap(RESUME);
    phone.wait_to_hear("the run");
    phone.order("unplug");
    phone.wait_to_hear("the run on another device");
    assert_eq!(phone.state.streams, 1);

    // In half of a split screen, the pause button moves in with the edge.
    phone.order("resize 480 360");
    phone.tap(PAUSE);
    assert!(phone.wait(100).screen_on);
    phone.tap([451, 29]);
    assert!(!phone.state.screen_on);
    phone.order("resize 640 360");
    phone.order("back");
    phone.wait(1600);
    assert!(shows_hud(&phone.look()));
    phone.order("back");
    phone.wait(600);
    assert!(shows_pause(&phone.look()));
    phone.tap(END_RUN);
    drop(phone);

    let festival = board(&sandbox, "run/festival");
    assert!(festival["runs"] == 1 && festival["top"][0]["score"].as_u64() >= Some(4), "{festival}");
    assert!(festival["top"][0]["date"].as_str().unwrap().starts_with("20"));
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(SCORES);
    assert!(shows_a_score_on_the_board(&phone.look()));
    assert!(phone.order("back").open);
    assert!(!phone.order("back").open);
    assert_rests(&mut phone);
    phone.order("open");
    assert!(shows_title(&phone.look()) && phone.state.open);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_late_tap_beside_a_resting_thumb_earns_its_own_grade_and_a_kill_in_the_background_keeps_it() {
    let sandbox = with_lesson_done(1.0);
    let mut phone = at_title(&sandbox, ANDROID_8);
    start_classic(&mut phone);
    // This tap cuts nothing. The sword unlocks again long before the first pack.
    phone.touch("down", 3, ROAD);
    // The next tap lands 75 ms before the pack, which is GOOD. Judged by its delivery time, it would be GREAT.
    phone.wait(FIRST_PACK - 75 + 30);
    phone.order("touch down 7 500 200 30");
    assert_eq!(phone.wait(250).haptics, [HEAVY, LIGHT]);
    phone.order("home");
    drop(phone);

    drop(at_title(&sandbox, ANDROID_8));
    let classic = board(&sandbox, "run/classic");
    // The run that was lost without a tap is not on the board.
    assert_eq!(json!([classic["runs"], classic["top"][0]["score"]]), json!([1, 2]));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_first_sky_hunt_is_shot_by_touch_beside_a_resting_thumb_and_ends_on_the_board() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("sky"));
    phone.wait_to_see("the HUD", shows_hud);
    phone.wait(6000);
    phone.touch("down", 3, [30, 330]);
    for _ in 0..2 {
        phone.wait(4000);
        shoot_the_waiting_saucer(&mut phone);
    }
    phone.order("home");
    assert_rests(&mut phone);
    phone.order("open");
    assert!(shows_pause(&phone.look()));
    phone.tap(RESUME);
    // The lesson only slows the third saucer, which gets away. It then holds the fourth still.
    phone.wait(15_000);
    shoot_the_waiting_saucer(&mut phone);
    // The music stops with the game's clock while a saucer is held, so only now is the music sure to be playing.
    phone.wait_to_hear("the hunt");
    assert!(shows_hud(&phone.look()));
    phone.wait(10_000);
    phone.wait_to_see("the results of five escapes", shows_results);
    let escapes: Vec<_> = phone.state.haptics.iter().map(|&knock| knock == HEAVY).collect();
    assert_eq!(escapes, [false, false, true, false, true, true, true, true]);
    drop(phone);

    let best = &board(&sandbox, "sky/classic")["top"][0];
    assert_eq!(json!([best["hits"], best["shots"], best["round"]]), json!([3, 3, 1]));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_shrine_is_defended_beside_a_resting_thumb_and_goes_on_after_a_kill_in_the_background() {
    let sandbox = Sandbox::new();
    let at_the_map = || {
        let mut phone = at_title(&sandbox, ANDROID_15);
        phone.tap(plaque("shrine"));
        phone.wait_to_see("the level map", shrine::shows_the_map);
        phone
    };
    let mut phone = at_the_map();
    phone.tap(shrine::FIRST_STOP);
    phone.tap(shrine::PLAY_LEVEL);
    phone.wait_to_see("the field", shrine::shows_a_battle);
    phone.touch("down", 3, [30, 330]);
    [shrine::PLOT, shrine::ARCHER, shrine::ARCHER, shrine::CALL].into_iter().for_each(|point| phone.tap(point));
    assert_eq!(phone.wait(250).haptics, [FIRM]);
    phone.wait_to_hear("the march");
    phone.wait(9000);
    phone.order("home");
    assert_rests(&mut phone);
    drop(phone);
    assert!(shrine::stored_game(&sandbox)["result"]["kills"].as_u64() > Some(0));

    let mut phone = at_the_map();
    phone.tap(shrine::CONTINUE);
    phone.wait_to_see("the field again", shrine::shows_a_battle);
    phone.wait(200_000);
    phone.wait_to_see("the results of one archer's stand", shows_results);
    drop(phone);
    let scores = board(&sandbox, "shrine/classic");
    assert!(scores["runs"] == 1 && scores["top"][0]["kills"].as_u64() > Some(4), "{scores}");
    assert!(shrine::stored_game(&sandbox).is_null());
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn the_stick_is_held_while_buttons_are_tapped_and_neither_a_cancel_nor_a_pause_leaves_it_held() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("keep"));
    phone.tap(keep::SAMURAI);
    phone.wait_to_see("the gate", keep::shows_a_fight);
    phone.wait(2500);
    let push_the_stick = |phone: &mut Phone, x| {
        phone.touch("down", 3, [100, 280]);
        phone.touch("move", 3, [x, 280]);
        phone.wait(250);
    };
    push_the_stick(&mut phone, 50);
    [keep::ATTACK, keep::GUARD].into_iter().for_each(|button| phone.tap(button));
    phone.touch("cancel", 3, [50, 280]);
    push_the_stick(&mut phone, 150);
    phone.order("shade");
    phone.touch("up", 3, [150, 280]);
    phone.tap(RESUME);
    phone.wait(2000);
    phone.wait_to_hear("the keep");
    phone.order("home");
    assert_rests(&mut phone);

    let mut commands = keep::stored_commands(&sandbox).as_array().unwrap().clone();
    commands.dedup();
    let (left, still, right) = (json!({"steer": [-11, 0]}), json!({"steer": [0, 0]}), json!({"steer": [11, 0]}));
    let expected =
        json!([left, "hold_attack", "lift_attack", {"press": "guard"}, "lower_guard", still, right, "release"]);
    assert_eq!(json!(commands), expected);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn one_thumb_runs_while_the_other_jumps_and_slides_and_the_time_is_kept_through_a_kill() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("alley"));
    phone.wait_to_see("the choice of level", alley::shows_the_choice);
    phone.wait(500);
    phone.tap(alley::FIRST_LEVEL);
    phone.wait_to_see("the street", alley::shows_the_street);
    phone.wait(500);
    // A recorded run's presses are played as touches. The left thumb stays down, and the right presses and lifts.
    let recorded: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/replay-1-alley-classic.json")).unwrap();
    let mut now = 0;
    for command in recorded["commands"].as_array().unwrap() {
        let due = (command[0].as_u64().unwrap() as u32 - 1) * 1000 / 120;
        phone.wait(due - std::mem::replace(&mut now, due));
        match command[2].as_str().unwrap() {
            "right" => phone.touch("down", 3, alley::RIGHT),
            "coast" => phone.touch("up", 3, alley::RIGHT),
            "jump" => phone.touch("down", 7, alley::JUMP),
            "release" => phone.touch("up", 7, alley::JUMP),
            _ => phone.tap(alley::SLIDE),
        }
    }
    phone.wait_to_hear("the alley");
    phone.wait(3000);
    phone.wait_to_see("the results", shows_results_above_the_thumbs);
    assert!(phone.state.haptics.contains(&FIRM));
    drop(phone);

    let best = &board(&sandbox, "alley/classic")["top"][0];
    assert_eq!(json!([best["letters"], best["rank"], best["caught"]]), json!([3, "excellent", 0]));
    assert_eq!(sandbox.result("replay alley-1.ghost.json --check")["milliseconds"], best["milliseconds"]);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn it_fills_the_screen_at_its_fastest_and_keeps_its_buttons_inside_the_insets() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_to_hear("the title's music");
    let state = &phone.state;
    // These flags mean sticky immersive mode, with both system bars hidden.
    assert_eq!(state.system_ui & 0x1006, 0x1006);
    assert_eq!((state.display_mode, state.frame_rate, state.low_latency_rate), (2, 120.0, 44_100));

    let has_button_at =
        |picture: &Picture, [x, y]: [u32; 2]| picture.share_of(WASHI, [x - 16, y - 3, x - 12, y + 3]) > 0.9;
    for (insets, settings) in
        [("0 0 0", [606, 30]), ("90 0 0", [516, 30]), ("0 56 0", [606, 86]), ("0 0 200", [546, 30])]
    {
        phone.order(&format!("insets {insets}"));
        let picture = phone.look();
        assert!(has_button_at(&picture, settings), "{insets}");
        assert_eq!(has_button_at(&picture, [606, 30]), insets == "0 0 0", "{insets}");
    }

    phone.order("insets 0 0 0");
    phone.touch("down", 0, SCORES);
    phone.touch("cancel", 0, SCORES);
    assert!(shows_title(&phone.look()));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn it_gives_way_to_other_sound_and_pauses_for_a_call_or_the_shade() {
    let (gain, loss, call) = ("focus 1", "focus -1", "focus -2");
    let sandbox = with_lesson_done(1.0);
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    phone.order("refuse 3");
    phone.order("open");
    phone.wait_to_hear("the title's music, once the focus is granted");
    phone.order(loss);
    phone.wait_for("silence", |phone| phone.wait(0).peak == 0.0 && phone.wait(2000).peak == 0.0);
    phone.order(gain);
    phone.wait_to_hear("the music again");

    start_classic(&mut phone);
    for interruption in [call, "shade"] {
        phone.order(interruption);
        assert!(shows_pause(&phone.look()), "{interruption}");
        phone.tap(RESUME);
    }
    drop(phone);

    let sandbox = with_lesson_done(0.0);
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_for("a button's sound", |phone| {
        phone.tap(SCORES);
        phone.state.peak.max(phone.order("back").peak) > 0.02
    });
    assert!(!phone.state.focus, "with the music off, a podcast must go on");
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_panic_goes_to_logcat() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    assert!(phone.try_order("misbehave").is_err());
    assert!(
        phone.logcat().contains("logcat 6 SAPP: panicked at src/platform/android/natives.rs"),
        "{}",
        phone.logcat()
    );
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn recorded_games_give_the_desktops_hashes() {
    let sandbox = Sandbox::new();
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    for name in support::replay_fixtures() {
        sandbox.copy_fixture(&name, "game.json");
        assert_eq!(
            sandbox.result("replay game.json --check")["hash"],
            phone.order("replay game.json").answer,
            "{name}"
        );
    }
}
