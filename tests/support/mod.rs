//! Helpers that run the built program. Each test program uses only some of them.
#![allow(dead_code)]

pub mod browser;
pub mod friends;
pub mod phone;
pub mod phone_steps;
pub mod picture;
pub mod process;
pub mod screens;
pub mod window;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A temporary folder in which commands run with no display. It is also their data folder.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn copy_fixture(&self, fixture: &str, name: &str) {
        std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture), self.path(name))
            .unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_onikiri"));
        command.current_dir(&self.0).env_remove("DISPLAY").args(["--data-dir", "."]).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// Runs a command that must succeed with nothing on standard error, and returns its JSON Lines.
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        json_lines(&self.run(arguments))
    }

    pub fn result(&self, arguments: &str) -> Value {
        self.json(arguments).pop().unwrap()
    }

    /// Takes a name such as `run/classic`.
    pub fn board(&self, name: &str) -> Value {
        self.result("scores --json")[name].take()
    }

    /// Returns a mode's waiting game, or null if there is none.
    pub fn waiting_game(&self, mode: &str) -> Value {
        let text = std::fs::read(self.path(&format!("{mode}.resume.json")));
        text.map_or(Value::Null, |text| serde_json::from_slice(&text).unwrap())
    }

    /// Returns the commands of a mode's waiting game, without their ticks.
    pub fn waiting_commands(&self, mode: &str) -> Value {
        let game = self.waiting_game(mode);
        game["commands"].as_array().into_iter().flatten().map(|command| command[2].clone()).collect()
    }

    /// Asserts that a command is refused with one line that holds `cause`.
    pub fn refuses(&self, arguments: &str, cause: &str) {
        assert_refused(&self.run(arguments), cause);
    }
}

pub fn replay_fixtures() -> Vec<String> {
    let fixtures = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let names = fixtures.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let replays: Vec<_> = names.filter(|name| name.starts_with("replay-")).collect();
    assert!(!replays.is_empty());
    replays
}

pub fn json_lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn assert_refused(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
    assert!(message.contains(cause), "{message:?} does not name {cause:?}");
}

pub fn events<'a>(lines: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    lines.iter().filter(move |line| line["event"] == name)
}
