//! Run in the real window.

use std::fs;

use crate::support::Sandbox;
use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, wait_for};

#[test]
fn a_first_run_is_clicked_through_and_is_on_the_board_after_a_kill() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = desktop.open(&sandbox, SMALL);
    desktop.make_the_first_cut();
    let score = |picture: &Picture| picture.share_of(SUMI, [45, 18, 90, 42]);
    let after_one_cut = score(&desktop.look());
    desktop.xdotool("key space");
    desktop.wait_to_see("the score of the second cut", |picture| score(picture) != after_one_cut);
    desktop.click(PAUSE);
    desktop.wait_to_see("the pause", shows_pause);
    desktop.end_the_paused_game();
    drop(game);
    assert_eq!(sandbox.board("run/festival")["top"][0]["kills"], 3);
    // The lesson was left unfinished, and the plaque would teach it again.
    let mut profile: serde_json::Value =
        serde_json::from_slice(&fs::read(sandbox.path("profile.json")).unwrap()).unwrap();
    profile["modes"]["run"]["lesson_done"] = true.into();
    sandbox.write("profile.json", profile.to_string());

    let _game = desktop.open(&sandbox, SMALL);
    desktop.wait_to_see("the title again", shows_title);
    desktop.click(SCORES);
    desktop.wait_to_see("the run in the board's first row", shows_a_score_on_the_board);

    // Starts a classic run from the choice of rules, and lets it end by itself.
    desktop.xdotool("key Escape");
    desktop.wait_to_see("the title once more", shows_title);
    desktop.click(plaque("run"));
    desktop.wait_to_see("the choice", |picture| !shows_title(picture));
    desktop.click(CLASSIC);
    // A run with no tap would not be scored.
    let swing_until_scored = |runs| {
        wait_for("a scored run", || {
            desktop.click(ROAD);
            sandbox.board("run/classic")["runs"] == runs
        });
    };
    swing_until_scored(1);
    desktop.wait_to_see("the results of a collision", shows_results);
    desktop.click(RETRY);
    swing_until_scored(2);
}
