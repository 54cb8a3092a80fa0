//! The build script's checks of the tunes.

#[path = "../../build/tunes.rs"]
mod compiler;

use std::fs;

const TUNE: &str = r#"step_seconds = 0.25
scale = "D Eb G A"
order = ["verse"]
band = [
    { instrument = "shamisen", joins_at = 0.0, gain = 1.0, plays = "melody" },
    { instrument = "taiko", joins_at = 0.5, gain = 0.8, plays = "drum" },
    { instrument = "kane", joins_at = 1, gain = 1, notes = "x . . . . . . ." },
]
[patterns.march]
drum = "X . x . o . . ."
[sections.verse]
pattern = "march"
melody = """
    A4 - D4,Eb4 . . . . . |
    G4 . . . A4 . . ."""
"#;

/// Builds `(owner, name, source)` files, and gives the generated code or else the message that stops the build.
fn build(files: &[(&str, &str, &str)]) -> String {
    let root = tempfile::tempdir().unwrap();
    let mut owners = Vec::new();
    for (owner, name, source) in files {
        let owner = root.path().join(owner);
        fs::create_dir_all(owner.join("tunes")).unwrap();
        fs::write(owner.join(format!("tunes/{name}.toml")), source).unwrap();
        owners.push(owner);
    }
    match compiler::write(&owners, root.path()) {
        Ok(()) => fs::read_to_string(root.path().join("tunes.rs")).unwrap(),
        Err(error) => error.to_string().replace(&format!("{}/", root.path().display()), ""),
    }
}

#[test]
fn a_tune_becomes_one_symbol_for_each_sixteenth() {
    let code = build(&[("toy", "jig", TUNE)]);
    let melody = [69_u8, 1, 1, 1, 62, 63, 0, 1].escape_ascii();
    assert!(code.contains(&format!("Shamisen, joins_at: 0.0, gain: 1.0, symbols: b\"{melody}")), "{code}");
    assert_eq!(code.matches("Part {").count(), 3);
}

#[test]
fn a_mistake_is_reported_with_its_file_and_line() {
    for (right, wrong, expected) in [
        ("0.25", "0", "1: `step_seconds` must be from 0.05 to 2"),
        ("0.25", "nan", "1: `step_seconds` must be from"),
        ("step_seconds", "tempo", "1: unknown field `tempo`"),
        ("D Eb", "D H", "2: `H` is not a note of a scale"),
        ("[\"verse\"]", "[]", "3: `order` must name at least one section"),
        ("[\"verse\"]", "[\"vers\"]", "3: there is no section `vers`"),
        ("shamisen", "banjo", "5: `banjo` is not an instrument: choose from shamisen, bass"),
        ("\"melody\" }", "\"tune\" }", "5: no section has a line `tune`"),
        ("0.5", "5", "6: `joins_at` must be from 0 to 1"),
        ("0.8", "-1", "6: `gain` must be from 0 to 4"),
        (", plays = \"drum\"", "", "6: a part must have either `plays` or `notes`"),
        ("x . . . . . . .", "x", "7: bar 1 has 1 steps, not 8"),
        ("[patterns.march]", "[patterns.waltz]\n[patterns.march]", "9: no section uses the pattern `waltz`"),
        ("[patterns.march]", "[sections.coda]\n[patterns.march]", "9: the section `coda` is not in `order`"),
        ("X . x", "X . D4", "10: `D4` is not a stroke: the taiko plays X, x or o"),
        ("= \"march\"", "= \"marsh\"", "12: there is no pattern `marsh`"),
        ("melody =", "bas = \"\"\nmelody =", "13: no part of the band plays `bas`"),
        (". |", ". | . . . . . . . . |", "13: a line must have 1, 2, 4 or 8 bars, not 3"),
        ("D4,Eb4", "D4,", "14: `` is not a note"),
        ("G4", "G4 .", "15: bar 2 has 9 steps, not 8"),
        ("G4", "H4", "15: `H4` is not a note"),
        ("G4", "Gé", "15: `Gé` is not a note"),
        ("G4", "X", "15: `X` is not a note"),
        ("G4", "E4", "15: `E4` is not in the tune's scale"),
        ("G4", "G9", "15: `G9` is out of the range of the shamisen"),
    ] {
        let message = build(&[("toy", "jig", &TUNE.replace(right, wrong))]);
        assert!(message.starts_with(&format!("toy/tunes/jig.toml:{expected}")), "{wrong}: {message}");
    }
}

#[test]
fn a_tunes_name_must_make_a_constant_of_its_own() {
    assert!(build(&[("toy", "a-jig", TUNE)]).starts_with("toy/tunes/a-jig.toml: a tune's name must be"));
    assert_eq!(
        build(&[("a", "jig", TUNE), ("b", "jig", TUNE)]),
        "b/tunes/jig.toml: a/tunes/jig.toml has the same name"
    );
}
