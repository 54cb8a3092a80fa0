//! The real window, under Xvfb.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, wait_for};
use crate::support::{Sandbox, assert_refused, json_lines};

fn end_the_paused_run(desktop: &Desktop) {
    wait_for("End game to answer", || {
        desktop.click(END_RUN);
        !shows_pause(&desktop.look())
    });
    desktop.wait_to_see("the results", shows_results);
}

fn scores(sandbox: &Sandbox, board: &str) -> serde_json::Value {
    sandbox.result("scores --json")[board].take()
}

#[test]
fn a_first_run_is_clicked_through_and_is_on_the_board_after_a_kill() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = desktop.open(&sandbox, SMALL);
    desktop.wait_to_see("the title", shows_title);
    desktop.click(PLAY);
    desktop.wait_to_see("the lesson's prompt", says_tap);
    desktop.click(ROAD);
    desktop.wait_to_see("the cut", |picture| !says_tap(picture));
    desktop.wait_to_see("the second prompt", says_tap);
    let score = |picture: &Picture| picture.share_of(SUMI, [45, 18, 90, 42]);
    let after_one_cut = score(&desktop.look());
    desktop.xdotool("key space");
    desktop.wait_to_see("the score of the second cut", |picture| score(picture) != after_one_cut);
    desktop.click(PAUSE);
    desktop.wait_to_see("the pause", shows_pause);
    end_the_paused_run(&desktop);
    drop(game);
    assert_eq!(scores(&sandbox, "run/festival")["top"][0]["kills"], 3);

    let _game = desktop.open(&sandbox, SMALL);
    desktop.wait_to_see("the title again", shows_title);
    desktop.click(SCORES);
    desktop.wait_to_see("the run in the board's first row", shows_a_score_on_the_board);

    // A classic run that ends by itself, from the choice of rules.
    desktop.xdotool("key Escape");
    desktop.wait_to_see("the title once more", shows_title);
    desktop.click(PLAY);
    desktop.wait_to_see("the choice", |picture| !shows_title(picture));
    desktop.click(CLASSIC);
    desktop.wait_to_see("the results of a collision", shows_results);
    desktop.click(RETRY);
    wait_for("the retried run", || scores(&sandbox, "run/classic")["runs"] == 2);
}

#[test]
fn scripted_touches_play_and_record_the_same_game_as_they_simulate() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    sandbox.write("taps", "2.97\n");
    let game = "run --seed 4 --taps taps --seconds 3.5";
    assert!(desktop.command(&sandbox, &format!("play {game} --record game.json {SMALL}")).status().unwrap().success());
    assert_eq!(sandbox.result("replay game.json --check"), sandbox.result(&format!("simulate {game}")));
    assert_eq!(scores(&sandbox, "run/classic")["top"][0]["score"], 4);

    let _replay = desktop.open(&sandbox, &format!("replay game.json {SMALL}"));
    desktop.wait_to_see("the replay's results", shows_results);
    assert_eq!(scores(&sandbox, "run/classic")["runs"], 1);
}

#[test]
fn losing_the_focus_pauses_and_a_resized_window_still_answers() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let mut game = desktop.open(&sandbox, "play run --rules festival --size 400x600 --density 1");
    desktop.xdotool("search --name Onikiri windowsize --sync 640 360 windowunmap --sync windowmap --sync windowfocus");
    desktop.wait_to_see("the pause", shows_pause);
    end_the_paused_run(&desktop);
    wait_for("Escape to leave", || {
        desktop.xdotool("key Escape");
        game.0.try_wait().unwrap().is_some_and(|status| status.success())
    });
}

#[test]
fn a_menu_and_a_pause_do_not_burn_a_core() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = desktop.open(&sandbox, SMALL);
    desktop.wait_to_see("the title", shows_title);
    sleep(Duration::from_secs(1));
    assert!(game.share_of_a_core() < 0.5);
    desktop.click(PLAY);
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
        "editor", "goals", "outfit", "timing", "credits",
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
