//! Checks for a mode's replays whose tuning or commands have been edited.

use serde_json::{Value, json};

use super::{PHONE, Person};
use crate::engine::rules::test_game::numbers;
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::save::{Location, Replay, ReplayError};

pub fn edited(replay: &str, edits: &[(&str, Value)]) -> Replay {
    let mut replay: Value = serde_json::from_str(replay).unwrap();
    replay["commands"] = json!([]);
    for (pointer, value) in edits {
        *replay.pointer_mut(pointer).unwrap() = value.clone();
    }
    Replay::parse(&replay.to_string()).unwrap()
}

pub fn watch(replay: Replay) -> Result<Person, ReplayError> {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.app().start(AnyMode::watch(MODES, replay)?)?;
    Ok(person)
}

/// One stage and one round stand for the rest.
fn is_repeated(pointer: &str) -> bool {
    ["/stages/", "/rounds/"].iter().any(|list| pointer.strip_prefix(list).is_some_and(|rest| !rest.starts_with("1/")))
}

pub fn assert_every_number_has_limits(text: &str) {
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

#[track_caller]
pub fn assert_refused(replay: &str, pointer: &str, value: Value, cause: &str) {
    let refusal = watch(edited(replay, &[(pointer, value)])).err().map(|error| error.to_string()).unwrap_or_default();
    assert!(refusal.contains(cause), "{pointer}: {refusal:?}");
}

pub fn assert_a_flood_is_played(replay: &str, commands: &[Value]) {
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
