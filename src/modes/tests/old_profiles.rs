//! Every profile that a release has written opens whole, whichever modes the build has.

use std::fs;

use serde_json::{Value, json};

use super::Person;
use super::stored::{open_store, read_json, write_file};
use crate::engine::storage::{FileSystem, MemoryDisk};
use crate::modes::MODES;
use crate::shell::save::{Location, Store};

pub const PROFILES: [&str; 9] = [
    include_str!("../../../tests/fixtures/profile-1.json"),
    include_str!("../../../tests/fixtures/profile-2.json"),
    include_str!("../../../tests/fixtures/profile-3.json"),
    include_str!("../../../tests/fixtures/profile-3-played.json"),
    include_str!("../../../tests/fixtures/profile-4.json"),
    include_str!("../../../tests/fixtures/profile-4-journey.json"),
    include_str!("../../../tests/fixtures/profile-4-missions.json"),
    include_str!("../../../tests/fixtures/profile-4-keep.json"),
    include_str!("../../../tests/fixtures/profile-4-trials.json"),
];

/// The profile with today's version, and with `totals` and `most` that cover the games on its boards.
fn upgraded(text: &str) -> Value {
    let mut profile: Value = serde_json::from_str(text).unwrap();
    profile["version"] = json!(4);
    for mode in profile["modes"].as_object_mut().unwrap().values_mut() {
        let boards = mode["boards"].as_object().unwrap().values();
        let rows: Vec<Value> = boards.flat_map(|board| board["top"].as_array().unwrap().clone()).collect();
        let names = rows.iter().flat_map(|row| row.as_object().unwrap().keys());
        for name in names.filter(|name| !["date", "speed", "score", "rank"].contains(&name.as_str())) {
            let counts = || rows.iter().filter_map(|row| row[name].as_u64());
            for (field, on_boards) in [("totals", Some(counts().sum())), ("most", counts().max())] {
                mode[field][name] = json!(mode[field][name].as_u64().max(on_boards));
            }
        }
    }
    profile
}

pub fn disk_with(profile: &str) -> &'static MemoryDisk {
    let disk = MemoryDisk::leaked();
    write_file(disk, "profile.json", profile);
    disk
}

#[test]
fn a_profile_of_any_version_gains_only_its_version_and_counts_when_it_is_saved_again() {
    for profile in PROFILES {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("profile.json");
        fs::write(&path, format!("\u{feff}{profile}").replace('\n', "\r\n")).unwrap();
        let formats = MODES.iter().map(|mode| mode.progress).collect();
        let mut store = Store::open(Location::On(&FileSystem, folder.path().into()), formats);
        for _ in 0..2 {
            store.update(|_| ());
            let saved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            assert_eq!((saved, store.take_troubles()), (upgraded(profile), vec![]));
        }
    }
}

#[test]
fn each_mode_understands_every_field_that_it_has_ever_stored() {
    for profile in PROFILES {
        let disk = disk_with(profile);
        let mut store = open_store(disk);
        // With the file gone, no field can be copied over without having been read.
        disk.wipe();
        store.update(|_| ());
        let (saved, expected) = (read_json(disk, "profile.json"), upgraded(profile));
        for name in MODES.iter().map(|mode| mode.info.name()) {
            assert_eq!(saved["modes"][name], expected["modes"][name], "{name}");
        }
        for field in ["settings", "goals", "goals_seen", "prizes", "missions", "unfinished", "scored"] {
            assert_eq!(saved[field], expected[field], "{field}");
        }
    }
}

#[test]
fn a_build_that_lacks_a_mode_keeps_its_progress() {
    for (profile, lacking) in PROFILES.into_iter().flat_map(|profile| MODES.iter().map(move |mode| (profile, mode))) {
        let (disk, mut expected) = (disk_with(profile), upgraded(profile));
        let others = MODES.iter().filter(|mode| mode.info != lacking.info).map(|mode| mode.progress);
        Store::open(Location::On(disk, "data".into()), others.collect()).update(|it| it.settings.music = 0.25);
        expected["settings"]["music"] = json!(0.25);
        assert_eq!(read_json(disk, "profile.json"), expected, "{}", lacking.info.name());
    }
}

#[test]
fn the_app_opens_each_profile_with_its_goals_still_met_and_its_unfinished_run_scored() {
    for profile in PROFILES {
        let (stored, mut person) = (upgraded(profile), Person::with_disk(disk_with(profile)));
        person.wait(0.1);
        person.app().context_mut().announce_goals();
        for goal in stored["goals"].as_array().into_iter().flatten() {
            assert!(person.profile().goals.contains(goal.as_str().unwrap()), "{goal}");
        }
        for board in MODES.iter().flat_map(|mode| mode.info.boards()) {
            let (mode, rules, unfinished) = (board.mode.name(), board.rule_set().name, &stored["unfinished"]);
            let runs = stored["modes"][mode]["boards"][rules]["runs"].as_u64().unwrap_or(0);
            let expected = runs + u64::from(unfinished["mode"] == mode && unfinished["rules"] == rules);
            assert_eq!(u64::from(board.scores(person.profile()).runs), expected, "{mode}/{rules}");
        }
    }
}
