//! Imports run one way. docs/architecture.md says why.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What each top-level module may name, besides itself.
const MAY_USE: [(&str, &[&str]); 9] = [
    ("sim", &[]),
    ("render", &[]),
    ("audio", &[]),
    ("modes", &["sim"]),
    ("save", &["modes", "sim"]),
    ("view", &["modes", "sim", "render", "audio"]),
    ("app", &["view", "save", "modes", "sim", "render", "audio"]),
    ("platform", &["app", "view", "save", "sim", "render", "audio"]),
    ("cli", &["platform", "app", "view", "save", "modes", "sim", "render", "audio"]),
];

/// These differ from one platform or run to the next.
const NOT_IN_THE_RULES: [&str; 12] = [
    "HashMap",
    "HashSet",
    "Instant",
    "SystemTime",
    ".sin(",
    ".cos(",
    ".tan(",
    ".sin_cos(",
    ".atan2(",
    ".exp(",
    ".ln(",
    ".powf(",
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Every line of code below a folder, with its place. Comments and folders of tests are left out.
fn code(folder: &Path) -> Vec<(String, String)> {
    let lines_of = |path: PathBuf| {
        if path.is_dir() {
            return if path.ends_with("tests") { Vec::new() } else { code(&path) };
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with("//"));
        lines.map(|(number, line)| (format!("{}:{number}", path.display()), line.to_owned())).collect()
    };
    children(folder).flat_map(lines_of).collect()
}

/// The name after each `prefix` in a line.
fn names_after<'a>(prefix: &'a str, line: &'a str) -> impl Iterator<Item = &'a str> {
    line.split(prefix)
        .skip(1)
        .map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap())
}

#[test]
fn each_layer_names_only_those_below_it() {
    assert_eq!(children(&source_folder()).filter(|path| path.is_dir()).count(), MAY_USE.len());
    for (layer, allowed) in MAY_USE {
        for (place, line) in code(&source_folder().join(layer)) {
            assert!(
                names_after("crate::", &line).all(|name| name == layer || allowed.contains(&name)),
                "{place}: {line}"
            );
            assert!(!line.contains("super::super"), "{place}: {line}");
            assert!(!line.contains("miniquad") || matches!(layer, "platform" | "render"), "{place}: {line}");
            assert!(!line.contains("unsafe") || layer == "platform", "{place}: {line}");
        }
    }
}

#[test]
fn only_a_mode_and_the_registry_name_that_mode() {
    let modes = children(&source_folder().join("modes")).filter(|path| path.is_dir());
    let modes: Vec<_> = modes.map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect();
    assert!(!modes.is_empty());
    for (place, line) in code(&source_folder()) {
        for name in names_after("modes::", &line)
            .chain(names_after("view::", &line))
            .filter(|name| modes.iter().any(|mode| mode == name))
        {
            let is_its_own = Path::new(&place).parent().unwrap().iter().rev().take(2).any(|folder| folder == name);
            assert!(is_its_own || place.contains("registry.rs"), "{place}: {line}");
        }
    }
}

#[test]
fn the_rules_use_nothing_that_varies_between_platforms() {
    for (place, line) in ["sim", "modes"].into_iter().flat_map(|layer| code(&source_folder().join(layer))) {
        assert!(!NOT_IN_THE_RULES.iter().any(|banned| line.contains(banned)), "{place}: {line}");
    }
}

#[test]
fn the_credits_name_every_library_that_ships() {
    let credits = include_str!("../../assets/shared/text/libraries.txt");
    for target in ["aarch64-linux-android", "aarch64-apple-ios", "wasm32-unknown-unknown"] {
        let arguments = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target];
        let tree = String::from_utf8(Command::new(env!("CARGO")).args(arguments).output().unwrap().stdout).unwrap();
        assert!(tree.contains("miniquad"));
        for name in tree.lines().skip(1).filter_map(|line| line.split(' ').next()) {
            assert!(credits.split([' ', '\n', ',', '.', ':']).any(|word| word == name), "{name}");
        }
    }
}
