//! Shrine Defence in the real window. Dropping a game's `Process` kills the game.

use serde_json::{Value, json};

use super::screens::*;
use crate::support::Sandbox;
use crate::support::process::Process;
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, wait_for};

fn open_the_map(desktop: &Desktop, sandbox: &Sandbox) -> Process {
    let game = desktop.open(sandbox, SMALL);
    desktop.wait_to_see("the title", shows_title);
    desktop.click(plaque("shrine"));
    desktop.wait_to_see("the level map", shows_the_map);
    game
}

fn open_the_list(desktop: &Desktop, sandbox: &Sandbox) -> Process {
    let game = open_the_map(desktop, sandbox);
    desktop.click(EDITOR);
    desktop.wait_to_see("the list of levels", shows_the_list);
    game
}

fn play_a_round(desktop: &Desktop, sandbox: &Sandbox) {
    desktop.wait_to_see("the level's card", shows_a_card);
    desktop.click(PLAY_LEVEL);
    desktop.wait_to_see("the field", shows_a_battle);
    [PLOT, ARCHER, ARCHER, CALL].into_iter().for_each(|point| desktop.click(point));
    wait_for("the round to begin", || sandbox.waiting_game("shrine")["result"]["round"] == 1);
    assert_eq!(sandbox.waiting_game("shrine")["commands"][0][2], json!({"build": [[4, 2], "archer"]}));
}

#[test]
fn a_level_is_made_by_clicks_and_played_after_a_restart() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = open_the_list(&desktop, &sandbox);
    desktop.click(NEW_LEVEL);
    desktop.wait_to_see("the editor", shows_the_editor);
    let (pond, routes, bend) = ([420, 110], [162, 30], [340, 265]);
    let (rounds, one_fewer, save) = ([230, 30], [174, 269], [535, 30]);
    [pond, routes, bend, rounds, one_fewer, save].into_iter().for_each(|point| desktop.click(point));
    let file = sandbox.path("levels/level-1.json");
    wait_for("the file", || file.exists());
    drop(game);
    let level: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let made = json!([level["map"][0], level["routes"][0]["waypoints"], level["rounds"]]);
    assert_eq!(made, json!(["..........~..", [[8, 4]], [[{"kind": "oni", "count": 5}]]]));
    assert!(sandbox.run("check levels/level-1.json").status.success());

    let _game = open_the_list(&desktop, &sandbox);
    desktop.click(FIRST_IN_THE_LIST);
    play_a_round(&desktop, &sandbox);
    assert_eq!(sandbox.waiting_game("shrine")["figures"]["setup"]["level"], level);
    desktop.click(HURRY);
    desktop.wait_to_see("the results", shows_results);
}

#[test]
fn a_game_that_is_killed_in_mid_level_goes_on_with_its_towers() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let game = open_the_map(&desktop, &sandbox);
    desktop.click(FIRST_STOP);
    play_a_round(&desktop, &sandbox);
    drop(game);
    let killed = sandbox.waiting_game("shrine");

    let _game = open_the_map(&desktop, &sandbox);
    desktop.click(CONTINUE);
    desktop.wait_to_see("the field again", shows_a_battle);
    wait_for("the archer to hold the round", || {
        desktop.click(HURRY);
        sandbox.waiting_game("shrine")["result"]["kills"].as_u64() > Some(0)
    });
    let commands = |game: &Value| game["commands"].as_array().unwrap().clone();
    assert!(commands(&sandbox.waiting_game("shrine")).starts_with(&commands(&killed)));
    assert_eq!(sandbox.result("scores --json")["shrine/classic"]["runs"], 0);
}

#[test]
fn the_windows_keys_name_a_level() {
    let (Some(mut desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let _game = desktop.open(&sandbox, SMALL);
    ask_for_a_name(&mut desktop);
    // The game would take the space for a press of Done.
    desktop.xdotool("key BackSpace B space o k Return");
    assert_eq!(saved_name(&mut desktop, &sandbox), "My level B ok");
}
