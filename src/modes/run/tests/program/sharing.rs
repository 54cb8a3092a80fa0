//! A stage's picture, and a chart's code.

use std::process::Command;

use crate::support::Sandbox;
use crate::support::window::{Desktop, has_tools};

#[test]
fn the_qr_code_of_the_busiest_stage_is_read_back_even_from_a_halved_jpeg() {
    let (Some(desktop), true, sandbox) = (Desktop::start(), has_tools(&["zbarimg", "convert"]), Sandbox::new()) else {
        return;
    };
    let game = "--rules journey --level 29 --bot human";
    sandbox.result(&format!("simulate run {game} --record game.json"));
    let code = sandbox.prints("share game.json");
    assert!(
        desktop.command(&sandbox, &format!("screenshot poster {game} --out whole.png")).status().unwrap().success()
    );
    let tool = |name, arguments: &str| {
        Command::new(name).args(arguments.split(' ')).current_dir(sandbox.path("")).output().unwrap()
    };
    assert!(tool("convert", "whole.png -resize 50% -quality 60 half.jpg").status.success());
    for picture in ["whole.png", "half.jpg"] {
        let read = String::from_utf8(tool("zbarimg", &format!("--quiet --raw --nodbus {picture}")).stdout).unwrap();
        assert!(code.len() < 600 && read.trim_end().ends_with(&code), "{picture}: {read}");
    }
}

#[test]
fn a_chart_comes_back_from_its_code_and_plays_the_same() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("level-1-run.json", "chart.json");
    sandbox.prints(&format!("open {} --out back.json", sandbox.prints("share chart.json")));
    let play = |file| sandbox.result(&format!("simulate run --rules journey --bot human --level {file}"));
    assert_eq!(play("back.json"), play("chart.json"));
}
