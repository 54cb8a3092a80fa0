//! The real window, under Xvfb.

use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::picture::Picture;
use crate::support::process::{Process, by_way_of};
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, has_tools, wait_for};
use crate::support::{Sandbox, assert_refused, json_lines};

/// Resets signal handling. A test run in the background ignores SIGINT, and the game would inherit that.
const HEEDING_SIGNALS: [&str; 2] = ["env", "--default-signal"];

#[test]
fn scripted_touches_play_and_record_the_same_game_as_they_simulate() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    sandbox.write("taps", "2.97\n");
    let game = "run --seed 4 --taps taps --seconds 3.5";
    assert!(desktop.command(&sandbox, &format!("play {game} --record game.json {SMALL}")).status().unwrap().success());
    assert_eq!(sandbox.result("replay game.json --check"), sandbox.result(&format!("simulate {game}")));
    assert_eq!(sandbox.board("run/classic")["top"][0]["score"], 4);

    let _replay = desktop.open(&sandbox, &format!("replay game.json {SMALL}"));
    desktop.wait_to_see("the replay's results", shows_results);
    assert_eq!(sandbox.board("run/classic")["runs"], 1);
}

#[test]
fn losing_the_focus_pauses_and_a_resized_window_still_answers() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let mut game = desktop.open(&sandbox, "play run --rules festival --size 500x400 --density 1");
    desktop.xdotool("search --name Onikiri windowsize --sync 640 360 windowunmap --sync windowmap --sync windowfocus");
    desktop.wait_to_see("the pause", shows_pause);
    desktop.end_the_paused_game();
    wait_for("Escape to leave", || {
        desktop.xdotool("key Escape");
        game.0.try_wait().unwrap().is_some_and(|status| status.success())
    });
}

#[test]
fn a_signal_stores_the_score_the_recording_and_the_waiting_game_as_closing_the_window_does() {
    let Some(desktop) = Desktop::start() else { return };
    for signal in ["TERM", "INT", "HUP"] {
        let sandbox = Sandbox::new();
        let command = desktop.command(&sandbox, &format!("play run --rules festival --record game.json {SMALL}"));
        let mut game = desktop.launch(by_way_of(&HEEDING_SIGNALS, &command));
        desktop.wait_to_see("the HUD", shows_hud);
        desktop.xdotool("sleep 0.3 key space sleep 0.3");
        (0..2).for_each(|_| game.signal(signal));
        assert!(game.wait_for_its_end().success(), "{signal}");
        assert_eq!(sandbox.board("run/festival")["runs"], 1, "{signal}");
        assert_eq!(sandbox.result("replay game.json --check")["outcome"], "stopped", "{signal}");
    }

    // Under `nohup`, the game plays on through SIGHUP.
    let sandbox = Sandbox::new();
    let mut game = desktop.launch(by_way_of(&["nohup"], &desktop.command(&sandbox, &format!("play keep {SMALL}"))));
    desktop.wait_to_see("the gate", shows_the_pause_button);
    game.signal("HUP");
    desktop.xdotool("sleep 1 key k sleep 0.5");
    game.signal("TERM");
    assert!(game.wait_for_its_end().success());
    assert_eq!(sandbox.waiting_commands("keep")[0], json!({"press": "dodge"}));
}

#[test]
fn a_signal_ends_a_command_that_has_nothing_to_store_at_once() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let mut bench = desktop.launch(by_way_of(&HEEDING_SIGNALS, &desktop.command(&sandbox, "bench")));
    bench.signal("INT");
    assert_eq!(bench.wait_for_its_end().code(), None);

    // The test never reads the command's output past the first byte, so the command blocks and cannot finish.
    let mut command = sandbox.command("simulate run --rules endless --bot perfect");
    let mut simulation = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    simulation.0.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    simulation.signal("TERM");
    assert_eq!(simulation.wait_for_its_end().code(), None);
}

#[test]
fn keys_go_by_their_place_in_any_layout_and_two_for_one_direction_hold_until_both_lift() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let _game = desktop.open(&sandbox, &format!("play keep {SMALL}"));
    desktop.wait_to_see("the gate", shows_the_pause_button);
    // X11's codes for the places of these letters on a QWERTY keyboard. French has A, Z and W at the first three.
    let [q, w, z, a, l] = [24, 25, 52, 38, 46];
    let layouts = ["fr", "ru", "us"];
    for layout in layouts {
        desktop.set_layout(layout);
        desktop.xdotool(&format!("sleep 0.5 key {q} key {w} key {z} keydown {a} keydown Left keyup {a}"));
        // The guard key is held for long enough to auto-repeat.
        desktop.xdotool(&format!("keydown {l} sleep 0.9 keyup {l} keyup Left"));
    }
    desktop.xdotool("sleep 0.5 key Escape");
    wait_for("the game to be stored", || !sandbox.waiting_commands("keep")[0].is_null());
    let expected = json!([
        {"press": "first_skill"}, {"steer": [0, -11]}, {"steer": [0, 0]}, "hold_attack", "lift_attack",
        {"steer": [-11, 0]}, {"press": "guard"}, "lower_guard", {"steer": [0, 0]},
    ]);
    let (commands, expected) = (sandbox.waiting_commands("keep"), expected.as_array().unwrap());
    let mut rounds = commands.as_array().unwrap().chunks(expected.len());
    layouts.into_iter().for_each(|layout| assert_eq!(rounds.next(), Some(&expected[..]), "{layout}"));
}

#[test]
fn a_clock_beyond_the_calendar_gives_the_nearest_day() {
    let (Some(desktop), true) = (Desktop::start(), has_tools(&["faketime"])) else { return };
    for (shift, day) in [("+9000y", "9999-12-31"), ("-3000y", "0000-01-01"), ("-20000y", "0000-01-01")] {
        let sandbox = Sandbox::new();
        sandbox.write("taps", "0.1\n");
        let command = desktop.command(&sandbox, &format!("play run --rules daily --taps taps --seconds 0.3 {SMALL}"));
        let mut command = by_way_of(&["faketime", "-m", "--exclude-monotonic", "-f", shift], &command);
        assert!(command.status().unwrap().success(), "{shift}");
        assert_eq!(sandbox.board("run/daily_stage")["top"][0]["date"], day, "{shift}");
    }
}

#[test]
fn a_menu_and_a_pause_do_not_burn_a_core() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = desktop.open(&sandbox, SMALL);
    desktop.wait_to_see("the title", shows_title);
    sleep(Duration::from_secs(1));
    assert!(game.share_of_a_core() < 0.5);
    desktop.click(plaque("run"));
    desktop.wait_to_see("the HUD", shows_hud);
    desktop.xdotool("key Escape");
    desktop.wait_to_see("the pause", shows_pause);
    sleep(Duration::from_secs(1));
    assert!(game.share_of_a_core() < 0.25);
}

#[test]
fn gles_3_through_egl_draws_what_desktop_gl_does() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let run = |arguments: &str| {
        json_lines(&desktop.command(&sandbox, arguments).env("MESA_GLES_VERSION_OVERRIDE", "3.0").output().unwrap())
    };
    let [gl, gles] = ["", "--egl"].map(|api| {
        run(&format!("screenshot run --bot perfect --seconds 41.3 --size 2400x1080 --out shot.png {api}"));
        Picture::decode(&fs::read(sandbox.path("shot.png")).unwrap())
    });
    assert_eq!(gles.size, [2400, 1080]);
    assert!(gles.share_of(VERMILION, [0, 0, 2400, 1080]) > 0.005);
    assert!(gl.rgb.iter().zip(&gles.rgb).filter(|(a, b)| a.abs_diff(**b) > 8).count() < gl.rgb.len() / 1000);
}

#[test]
fn every_screen_can_be_photographed_and_nothing_is_stored() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let screens = [
        "title", "rules", "scores", "settings", "lesson", "pause", "results", "upgrades", "bestiary", "levels",
        "editor", "goals", "outfit", "timing", "device", "credits", "journey", "opening", "ending", "practice",
        "missions",
    ];
    let mut pictures = screens.map(|screen| {
        json_lines(
            &desktop.command(&sandbox, &format!("screenshot {screen} --out shot.png {SMALL}")).output().unwrap(),
        );
        Picture::decode(&fs::read(sandbox.path("shot.png")).unwrap())
    });
    assert!(shows_title(&pictures[0]) && shows_pause(&pictures[5]) && shows_results(&pictures[6]));
    pictures.sort_by(|a, b| a.rgb.cmp(&b.rgb));
    assert!(pictures.windows(2).all(|pair| pair[0].rgb != pair[1].rgb));
    assert!(!sandbox.path("profile.json").exists());
    assert_refused(&desktop.command(&sandbox, "screenshot title --out no/shot.png").output().unwrap(), "no/shot.png");
}

#[test]
fn a_missing_display_is_one_line() {
    let sandbox = Sandbox::new();
    for command in ["", "play run", "screenshot title --out shot.png", "bench"] {
        sandbox.refuses(command, "display");
    }
    assert_refused(&sandbox.command("--mute").env("DISPLAY", "not-a-display").output().unwrap(), "display");
}
