//! Replays of Oni Run, Sky Hunt, Oni Keep and Bone Alley whose figures or commands have been edited.

use serde_json::{Value, json};

use super::*;
use crate::engine::rules::test_game::numbers;
use crate::shell::save::Replay;

const RUN: &str = include_str!("../../../tests/fixtures/replay-1-run-saucers.json");
const SKY: &str = include_str!("../../../tests/fixtures/replay-1-sky-classic.json");
const KEEP: &str = include_str!("../../../tests/fixtures/replay-1-keep-samurai.json");
const ALLEY: &str = super::alley::GHOST;

fn edited(replay: &str, edits: &[(&str, Value)]) -> Replay {
    let mut replay: Value = serde_json::from_str(replay).unwrap();
    replay["commands"] = json!([]);
    for (pointer, value) in edits {
        *replay.pointer_mut(pointer).unwrap() = value.clone();
    }
    Replay::parse(&replay.to_string()).unwrap()
}

fn watch(replay: Replay) -> Result<Person, String> {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.app().start(Playback::new(replay)?.launch())?;
    Ok(person)
}

#[test]
fn every_figure_has_a_limit_on_both_sides() {
    for text in [RUN, SKY, KEEP, ALLEY] {
        let plain = edited(text, &[]);
        assert!(watch(plain.clone()).is_ok());
        let tuning: serde_json::Value = serde_json::from_str(plain.tuning.get()).unwrap();
        for pointer in numbers(&tuning, "").into_iter().filter(|pointer| !is_repeated(pointer)) {
            for wild in [-1e30, 1e30] {
                let mut replay = plain.clone();
                let mut tuning = tuning.clone();
                *tuning.pointer_mut(&pointer).unwrap() = json!(wild);
                replay.tuning = serde_json::value::to_raw_value(&tuning).unwrap();
                assert!(watch(replay).is_err(), "{pointer} of {} may be {wild}", plain.mode);
            }
        }
    }
}

/// One stage and one round stand for the rest.
fn is_repeated(pointer: &str) -> bool {
    ["/stages/", "/rounds/"].iter().any(|list| pointer.strip_prefix(list).is_some_and(|rest| !rest.starts_with("1/")))
}

#[test]
fn figures_that_would_make_a_tick_slow_are_refused_by_name() {
    let open = json!({ "half_width": 9, "heights": [1, 8] });
    let villager = json!({ "kind": "villager", "at": [1, 1] });
    let cases = [
        (RUN, "/figures/specials/passing/lead_in", json!(1), "specials.passing.lead_in is 1, but must be from 6 to"),
        (RUN, "/figures/packs/lead_in_after_collision", json!(0), "packs.lead_in_after_collision is 0"),
        (RUN, "/figures/sword/further_whiff_lock", json!(0), "sword.further_whiff_lock is 0"),
        (SKY, "/figures/fairness/open", json!(vec![open; 5]), "the length of fairness.open is 5"),
        (KEEP, "/figures/breeds/lord/moves", json!(vec![["maul"]; 9]), "lists of moves is 9"),
        (KEEP, "/figures/breeds/lord/moves/1", json!(vec!["maul"; 33]), "list of moves is 33"),
        (KEEP, "/figures/stages/0/arenas/0/posted", json!(vec![villager; 17]), "posted villagers is 17"),
        (KEEP, "/figures/stages/0/arenas/0/batches", json!([["villager"]]), "batches may have villagers only"),
    ];
    for (replay, pointer, value, cause) in cases {
        let refusal = watch(edited(replay, &[(pointer, value)])).err().unwrap_or_default();
        assert!(refusal.contains(cause), "{pointer}: {refusal:?}");
    }
}

#[test]
fn a_flood_of_wild_commands_is_played_and_drawn() {
    let shots = [3e38, -3e38, 0.0].map(|wild| json!({ "x": wild, "y": -wild, "radius": wild }));
    let cases = [
        (RUN, shots.iter().map(|shot| json!({ "shoot": shot })).chain([json!("swing")]).collect()),
        (SKY, shots.to_vec()),
        (KEEP, vec![json!({ "walk_to": [3e38, 0] }), json!({ "steer": [-128, 127] }), json!({ "choose": 255 })]),
        (ALLEY, vec![json!("jump"), json!("slide"), json!("left")]),
    ];
    for (replay, commands) in cases {
        let flood = |tick: u32| {
            let ages = [0, u32::MAX].into_iter().cycle();
            commands.iter().cycle().zip(ages).take(256).map(move |(command, age)| json!([tick, age, command]))
        };
        let mut person = watch(edited(replay, &[("/commands", (300..320).flat_map(flood).collect())])).unwrap();
        for _ in 0..16 {
            person.wait(0.25);
            assert!(!person.reads().is_empty());
        }
    }
}

#[test]
fn thousands_of_checkpoints_make_no_heavier_a_frame_than_a_hundred() {
    let parts_with = |checkpoints: usize| {
        let street = format!("@{:.<60}{}***G", "", "!".repeat(checkpoints));
        let sections = json!([{ "map": [street, "#".repeat(street.len())] }]);
        let person = watch(edited(ALLEY, &[("/figures/setup/level/sections", sections)])).unwrap();
        person.finds(&[Part::HALO]).len()
    };
    assert!(parts_with(1900) <= parts_with(100) + 20);
}
