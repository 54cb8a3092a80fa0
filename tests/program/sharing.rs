//! `share`, `open`, `backup` and `restore`.

use std::fs::{self, File};

use serde_json::Value;

use crate::support::{Sandbox, assert_refused};

impl Sandbox {
    /// What a command that must succeed prints.
    pub fn prints(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().into()
    }

    fn read_json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// Records a bot's game of the first mode that has a board as `game.json`, and gives its code.
    fn code_of_a_game(&self) -> String {
        let boards = self.result("scores --json");
        let mode = boards.as_object().unwrap().keys().next().unwrap().split('/').next().unwrap();
        self.result(&format!("simulate {mode} --bot human --seconds 20 --record game.json"));
        self.prints("share game.json")
    }
}

#[test]
fn a_code_is_written_back_as_the_replay_that_it_was_made_from() {
    let sandbox = Sandbox::new();
    let code = sandbox.code_of_a_game();
    let (start, end) = code.split_at(40);
    sandbox.write("message.txt", format!("\u{feff}Beat this!\r\n> {start}\r\n> {end}\r\n"));
    let from_a_file =
        sandbox.command("open - --out b.json").stdin(File::open(sandbox.path("message.txt")).unwrap()).status();
    assert!(from_a_file.unwrap().success());
    sandbox.prints(&format!("open look: https://example.org/#{start} {end} 10/10 --out a.json"));
    assert_eq!(
        ["a.json", "b.json"].map(|name| sandbox.read_json(name)),
        [(); 2].map(|()| sandbox.read_json("game.json"))
    );
    sandbox.result("replay a.json --check");
}

#[test]
fn what_is_no_whole_code_is_refused_before_any_window_or_file() {
    let sandbox = Sandbox::new();
    let code = sandbox.code_of_a_game();
    let altered = format!("{}{}{}", &code[..20], if &code[20..21] == "A" { "B" } else { "A" }, &code[21..]);
    for out in ["", "--out back.json"] {
        sandbox.refuses(&format!("open {} {out}", &code[..code.len() - 1]), "cut short or altered");
        sandbox.refuses(&format!("open {altered} {out}"), "cut short or altered");
        sandbox.refuses(&format!("open game.json {out}"), "no code in it");
    }
    assert!(!sandbox.path("back.json").exists());
    sandbox.write("notes.txt", "Milk");
    sandbox.refuses("share notes.txt", "cannot share notes.txt");
    sandbox.refuses("share nothing.json", "cannot share nothing.json");
}

#[test]
fn a_replay_with_its_own_tuning_gives_a_code_that_says_so() {
    let sandbox = Sandbox::new();
    sandbox.code_of_a_game();
    let mut replay = sandbox.read_json("game.json");
    replay["figures"]["something_new"] = 1.into();
    sandbox.write("game.json", replay.to_string());
    assert!(String::from_utf8_lossy(&sandbox.run("share game.json").stderr).contains("offers only the stage"));
    sandbox.refuses(&format!("open {} --out back.json", sandbox.prints("share game.json")), "other rules");
}

#[test]
fn a_backup_carries_the_scores_to_another_folder_and_a_bad_one_changes_nothing() {
    let (old, new) = (Sandbox::new(), Sandbox::new());
    old.copy_fixture("profile-4-journey.json", "profile.json");
    old.prints("backup --out backup.json");
    let text = fs::read_to_string(old.path("backup.json")).unwrap();
    for (bad, cause) in
        [(&text[..text.len() / 2], "EOF"), (&text.replacen("\"version\":1", "\"version\":2", 1), "newer version")]
    {
        new.write("backup.json", bad);
        new.refuses("restore backup.json", cause);
    }
    assert!(!new.path("profile.json").exists());
    new.write("backup.json", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert!(new.prints("restore backup.json").starts_with("restored"));
    assert_eq!(new.result("scores --json"), old.result("scores --json"));

    old.write("profile.json", r#"{"version": 99}"#);
    assert_refused(&old.run("backup --out backup.json"), "newer version");
    assert_refused(&old.run("restore backup.json"), "newer version");
    assert_eq!(fs::read_to_string(old.path("backup.json")).unwrap(), text);
}
