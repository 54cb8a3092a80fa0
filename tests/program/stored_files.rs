//! Replays and profiles. Each file in `fixtures` is as a release wrote it: add new ones, and never rewrite these.

use std::fs;

use crate::support::Sandbox;
use serde_json::{Value, json};

const REPLAYS: [&str; 17] = [
    "replay-1-run-classic.json",
    "replay-1-run-festival.json",
    "replay-1-run-endless.json",
    "replay-1-run-saucers.json",
    "replay-1-run-daily.json",
    "replay-1-run-daily-stage.json",
    "replay-1-run-marathon.json",
    "replay-1-run-delays.json",
    "replay-1-run-journey.json",
    "replay-1-sky-classic.json",
    "replay-1-sky-invasion.json",
    "replay-1-sky-invasion-upright.json",
    "replay-1-shrine-classic.json",
    "replay-1-keep-samurai.json",
    "replay-1-keep-archer.json",
    "replay-1-keep-dealt.json",
    "replay-1-alley-classic.json",
];

/// A sandbox whose `game.json` is a recorded game with one change.
fn with_edited_replay(pointer: &str, value: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture(REPLAYS[0], "game.json");
    edit(&sandbox, pointer, value);
    sandbox
}

fn read_replay(sandbox: &Sandbox) -> Value {
    serde_json::from_str(fs::read_to_string(sandbox.path("game.json")).unwrap().trim_start_matches('\u{feff}')).unwrap()
}

/// Saves it as a Windows editor would.
fn edit(sandbox: &Sandbox, pointer: &str, value: Value) {
    let mut replay = read_replay(sandbox);
    *replay.pointer_mut(pointer).unwrap() = value;
    sandbox.write("game.json", format!("\u{feff}{replay:#}").replace('\n', "\r\n"));
}

#[test]
fn recorded_games_still_check() {
    let sandbox = Sandbox::new();
    for fixture in REPLAYS {
        sandbox.copy_fixture(fixture, "game.json");
        assert!(sandbox.result("replay game.json --check")["score"].as_u64() > Some(10), "{fixture}");
    }
}

#[test]
fn a_recording_checks_with_the_result_that_it_was_played_to() {
    let sandbox = Sandbox::new();
    sandbox.write("taps", "1\n2.97\n5.1\n");
    for game in ["--bot human --seed 18446744073709551615", "--taps taps --touch-delay 45 --fps 30", "--seconds 0"] {
        let played = sandbox.result(&format!("simulate run {game} --record game.json"));
        assert_eq!(sandbox.result("replay game.json --check"), played);
    }
}

#[test]
fn a_replay_saved_again_by_an_editor_still_checks() {
    assert_eq!(with_edited_replay("/mode", json!("run")).result("replay game.json --check")["outcome"], "won");
}

#[test]
fn a_replay_plays_with_its_own_figures_and_a_different_result_is_exit_1() {
    let output = with_edited_replay("/figures/grades/great/points", json!(100)).run("replay game.json --check");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.code() == Some(1) && result["score"].as_u64() > Some(10_000));
}

#[test]
fn a_different_result_under_older_rules_is_exit_3_and_says_why() {
    let sandbox = with_edited_replay("/rules_version", json!(0));
    assert!(sandbox.run("replay game.json --check").status.success());
    edit(&sandbox, "/result/score", json!(12_345));
    let output = sandbox.run("replay game.json --check");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(3) && message.contains("older rules") && message.contains("12345"));
}

#[test]
fn an_unplayable_replay_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/version", json!(2), "newer version"),
        ("/rules_version", json!(99), "newer rules"),
        ("/mode", json!("golf"), "golf"),
        ("/rules", json!("hard"), "hard"),
        ("/result/t", json!(1e300), "result.t"),
        ("/commands/0/0", json!(9_999_999), "order"),
        ("/commands/0/2", json!("jump"), "jump"),
        ("/figures/packs/between_specials", json!([]), "between_specials"),
        ("/figures/sword", json!({}), "reach"),
        ("", json!("hello"), "game.json"),
    ] {
        with_edited_replay(pointer, value).refuses("replay game.json --check", cause);
    }
}

#[test]
fn no_figure_however_wild_panics_or_hangs() {
    survives_wild_figures("replay-1-run-saucers.json", 70.0);
    survives_wild_figures("replay-1-run-journey.json", 12.0);
    survives_wild_figures("replay-1-sky-classic.json", 70.0);
    survives_wild_figures("replay-1-shrine-classic.json", 12.0);
}

fn survives_wild_figures(fixture: &str, seconds: f64) {
    fn numbers(value: &Value, pointer: String, found: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, inner)| numbers(inner, format!("{pointer}/{key}"), found))
            }
            Value::Array(items) => {
                (0..).zip(items).for_each(|(index, inner)| numbers(inner, format!("{pointer}/{index}"), found))
            }
            Value::Number(_) => found.push(pointer),
            _ => {}
        }
    }
    let sandbox = Sandbox::new();
    sandbox.copy_fixture(fixture, "game.json");
    edit(&sandbox, "/result/t", json!(seconds));
    let original = fs::read_to_string(sandbox.path("game.json")).unwrap();
    let mut pointers = Vec::new();
    numbers(&read_replay(&sandbox)["figures"], "/figures".into(), &mut pointers);
    assert!(pointers.len() > 80);
    for (pointer, value) in
        pointers.iter().flat_map(|pointer| [json!(0), json!(-1e300), json!(u32::MAX)].map(|value| (pointer, value)))
    {
        sandbox.write("game.json", &original);
        edit(&sandbox, pointer, value.clone());
        let output = sandbox.run("replay game.json --check");
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{pointer} = {value}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
fn a_fresh_install_has_only_empty_boards() {
    let empty = json!({"runs": 0, "top": []});
    let boards = Sandbox::new().result("scores --json");
    assert!(boards.as_object().unwrap().values().all(|board| *board == empty), "{boards}");
    // A release may add boards, and never renames one.
    let released = "run/classic run/festival run/endless run/daily sky/classic shrine/classic keep/samurai keep/archer \
                    alley/classic";
    for name in released.split(' ') {
        assert_eq!(boards[name], empty, "{name}");
    }
}

#[test]
fn the_first_profile_format_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("profile-1.json", "profile.json");
    let stored: Value = serde_json::from_slice(&fs::read(sandbox.path("profile.json")).unwrap()).unwrap();
    let boards = sandbox.result("scores --json");
    for rule_set in ["classic", "festival"] {
        assert_eq!(boards[format!("run/{rule_set}")], stored["modes"]["run"]["boards"][rule_set]);
    }
    let table = String::from_utf8(sandbox.run("scores").stdout).unwrap();
    assert!(
        table.contains("run/classic: 2 runs\n   1.      12  fail       2026-12-25  kills 3, timing 8\n"),
        "{table}"
    );
}

#[test]
fn the_second_profile_format_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("profile-2.json", "profile.json");
    let stored: Value = serde_json::from_slice(&fs::read(sandbox.path("profile.json")).unwrap()).unwrap();
    assert_eq!(sandbox.result("scores --json")["shrine/classic"], stored["modes"]["shrine"]["boards"]["classic"]);
}

#[test]
fn the_third_and_fourth_profile_formats_open_with_every_board() {
    for fixture in ["profile-3.json", "profile-3-played.json", "profile-4.json", "profile-4-journey.json"] {
        let sandbox = Sandbox::new();
        sandbox.copy_fixture(fixture, "profile.json");
        let stored: Value = serde_json::from_slice(&fs::read(sandbox.path("profile.json")).unwrap()).unwrap();
        let boards = sandbox.result("scores --json");
        for (mode, progress) in stored["modes"].as_object().unwrap() {
            for (rule_set, board) in progress["boards"].as_object().unwrap() {
                assert_eq!(boards[format!("{mode}/{rule_set}")], *board, "{fixture}");
            }
        }
    }
}

#[test]
fn scores_reads_past_a_damaged_profile_and_refuses_a_newer_one() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("profile-1.json", "profile.backup.json");
    sandbox.write("profile.json", "{\"version\": 1, \"sett");
    let output = sandbox.run("scores --json");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["run/classic"]["runs"], 2);
    assert!(String::from_utf8_lossy(&output.stderr).contains("last good copy"));
    sandbox.write("profile.json", "{\"version\": 99}");
    sandbox.refuses("scores", "newer version");
}
