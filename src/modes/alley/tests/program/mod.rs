//! Bone Alley on the command line.

#[path = "../screens.rs"]
mod screens;
#[cfg(target_os = "linux")]
mod window;

use std::fs;

use crate::support::{Sandbox, events};

#[test]
fn a_level_prints_its_events() {
    let lines = Sandbox::new().json("simulate alley --level 6 --bot human --seed 2");
    let fields: [(&str, &[&str]); 9] = [
        ("jump", &["high"]),
        ("stomp", &["skeleton", "chain"]),
        ("skeleton", &["skeleton", "kind", "state"]),
        ("throw", &["skeleton"]),
        ("caught", &["by", "x"]),
        ("retry", &["checkpoint"]),
        ("checkpoint", &["checkpoint"]),
        ("goal", &[]),
        ("result", &["score", "level", "milliseconds", "letters", "stomps", "caught"]),
    ];
    for (event, fields) in fields {
        let line = events(&lines, event).next().unwrap_or_else(|| panic!("no {event}"));
        assert!(fields.iter().all(|field| !line[field].is_null()), "{line}");
    }
    assert_eq!(lines.last().unwrap()["outcome"], "won");
}

#[test]
fn a_stored_level_with_props_is_finished() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("level-1-alley-props.json", "level.json");
    let lines = sandbox.json("simulate alley --level level.json --bot perfect");
    assert_eq!(lines.last().unwrap()["outcome"], "won");
}

#[test]
fn a_level_file_is_checked_and_played_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("level-1-alley.json", "level.json");
    let text = fs::read_to_string(sandbox.path("level.json")).unwrap();
    let lines = sandbox.json("simulate alley --level level.json --bot perfect");
    assert_eq!(events(&lines, "letter").map(|line| &line["letter"]).collect::<Vec<_>>(), [1, 2, 3]);
    sandbox.write("level.json", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(sandbox.json("simulate alley --level level.json --bot perfect"), lines);
    assert_eq!(sandbox.run("check level.json").stdout, b"level.json: ok\n");
    sandbox.refuses("simulate alley --level 13", "levels 1 to 12");

    for (from, to, cause) in [
        ("@", "X", "section 1, row 3, column 5: 'X'"),
        ("\"alley\"", "\"golf\"", "golf"),
        ("\"version\": 1", "\"version\": 2", "newer version"),
        ("\"gold\"", "\"gould\"", "gould"),
    ] {
        sandbox.write("level.json", text.replace(from, to));
        let output = sandbox.run("check level.json");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
        sandbox.refuses("simulate alley --level level.json", cause);
    }
}

#[test]
fn two_thumbs_give_the_same_game_at_any_frame_rate() {
    let sandbox = Sandbox::new();
    let jump = |index: u32| {
        let time = 1.0 + 0.83 * f64::from(index);
        format!("{time} down 2 0.93 0.87\n{} up 2 0.93 0.87\n", time + [0.25, 0.08, 0.3][index as usize % 3])
    };
    sandbox.write("taps", (0..40).map(jump).collect::<String>() + "0.5 down 1 0.2 0.87\n");
    let games =
        [30, 60, 90, 144].map(|fps| sandbox.json(&format!("simulate alley --taps taps --seconds 35 --fps {fps}")));
    assert!(events(&games[0], "checkpoint").count() > 0 && games.iter().all(|game| *game == games[0]));
}
