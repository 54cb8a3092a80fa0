//! Reading a player's chart, and refusing a wrong one.

use serde_json::Value;

use super::*;
use crate::modes::run::stages::from_file;

fn refusal_of(changes: Value) -> Option<String> {
    let mut file = json!({ "version": 1, "mode": "run", "name": "Mine", "bpm": 100, "bars": ["o..."] });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    from_file(&file.to_string()).err().map(|error| error.to_string())
}

#[track_caller]
fn assert_refused(changes: Value, words: &[&str]) {
    let refusal = refusal_of(changes).expect("it should be refused");
    assert!(words.iter().all(|word| refusal.contains(word)), "{refusal}");
}

#[track_caller]
fn assert_accepted(changes: Value) {
    assert_eq!(refusal_of(changes), None);
}

#[test]
fn a_chart_with_only_a_tempo_and_bars_can_be_played() {
    let text = r#"{"version": 1, "mode": "run", "name": "First Steps", "bpm": 100,
        "bars": ["o...", "o.o.", "I...", "o..p..o."]}"#;
    let test = start(from_file(text).unwrap(), 1).unwrap().with_bot(Skill::Perfect, 1);
    let beats = Vec::from_iter(test.cuts().iter().map(|(_, cut)| cut.beat));
    assert_eq!((beats, test.count("level")), (vec![0.0, 4.0, 6.0, 8.0, 9.0, 12.0, 13.5, 15.0], 0));
}

#[test]
fn a_bar_is_four_beats_in_4_8_12_or_16_slots() {
    for slots in 0..=33 {
        let bars = ["o...".to_owned(), format!("{:.<slots$}", &".o"[..slots.min(2)])];
        if [4, 8, 12, 16].contains(&slots) {
            let test = stage(&[&bars[0], &bars[1]]).with_bot(Skill::Perfect, 1);
            assert_eq!(test.cuts()[1].0, test.at(4.0 + 4.0 / slots as f64, 0));
        } else {
            assert_refused(json!({ "bars": bars }), &["bar 2", &format!("{slots} slots")]);
        }
    }
}

#[test]
fn a_letter_that_is_no_foe_is_refused_with_its_bar() {
    for (bar, letter) in [("o.x.", "'x'"), ("O...", "'O'"), ("o. .", "' '"), ("鬼.", "'鬼'")] {
        assert_refused(json!({ "bars": ["o...", "....", bar] }), &["bar 3", letter]);
    }
}

#[test]
fn the_tempo_is_from_60_to_200() {
    [60, 200].into_iter().for_each(|bpm| assert_accepted(json!({ "bpm": bpm })));
    for bpm in [59.99, 200.01, 0.0, -100.0, 1e300] {
        assert_refused(json!({ "bpm": bpm }), &["bpm", "60", "200"]);
    }
}

#[test]
fn there_are_1_to_256_bars() {
    assert_accepted(json!({ "bars": vec!["o..."; 256] }));
    [0, 257].into_iter().for_each(|bars| assert_refused(json!({ "bars": vec!["o..."; bars] }), &["bars", "256"]));
}

#[test]
fn two_due_taps_under_160_ms_apart_are_refused_with_their_bar() {
    assert_accepted(json!({ "bpm": 187.5, "bars": ["....", "oo......"] }));
    assert_refused(json!({ "bpm": 187.6, "bars": ["....", "oo......"] }), &["bar 2", "159 ms", "160 ms"]);
    assert_refused(json!({ "bars": ["...............o", "o..."] }), &["bar 1 and bar 2", "150 ms"]);
    assert_refused(json!({ "tempos": [188], "bars": vec!["oo......"; 9] }), &["bar 9", "159 ms"]);
    assert_refused(json!({ "bpm": 188, "bars": ["o...", "....", "D..."] }), &["bar 3"]);
}

#[test]
fn a_tap_that_falls_after_its_foes_slot_counts_in_the_gaps() {
    for (bars, place) in
        [(["....", "Io.."], "bar 2:"), (["....", "to......"], "bar 2:"), (["c...", "o..."], "bar 1 and bar 2")]
    {
        assert_refused(json!({ "bars": bars }), &[place, " 0 ms"]);
    }
}

#[test]
fn a_villager_within_250_ms_of_a_due_tap_is_refused_with_his_bar() {
    for bar in ["ov......", "vo......", "I..v...."] {
        assert_accepted(json!({ "bpm": 119.9, "bars": ["....", bar] }));
        assert_refused(json!({ "bpm": 120, "bars": ["....", bar] }), &["bar 2", "villager", "250 ms"]);
    }
    assert_refused(json!({ "bars": ["c...", "v..."] }), &["bar 2", "villager"]);
    assert_refused(json!({ "bpm": 200, "bars": ["o..v............"] }), &["bar 1", "villager", "225 ms"]);
}

#[test]
fn a_chart_with_no_due_tap_is_refused() {
    ["....", "v.v."].into_iter().for_each(|bar| assert_refused(json!({ "bars": [bar] }), &["no bar has a due tap"]));
}

#[test]
fn any_other_wrong_field_is_refused_by_its_name_or_its_value() {
    for (field, value, word) in [
        ("version", json!(2), "version"),
        ("mode", json!("keep"), "mode"),
        ("name", json!("o".repeat(101)), "name"),
        ("road", json!("desert"), "desert"),
        ("tune", json!("waltz"), "waltz"),
        ("weather", json!("hail"), "hail"),
        ("landmark", json!(0), "landmark"),
        ("landmark", json!(7), "landmark"),
        ("hour", json!(2.5), "hour"),
        ("transpose", json!(4), "transpose"),
        ("sections", json!([0]), "sections"),
        ("sections", json!([99]), "sections"),
        ("lead", json!("taiko"), "lead"),
        ("tempos", json!([100, 201]), "tempos"),
        ("tempos", json!(vec![100; 33]), "tempos"),
        ("hearts", json!(0), "hearts"),
        ("phases", json!([1, 2]), "phase 3"),
    ] {
        assert_refused(json!({ field: value }), &[word]);
    }
}
