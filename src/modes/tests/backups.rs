//! Backups: what one holds, and what restoring it does to what is there.

use std::collections::BTreeSet;
use std::path::Path;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};

use super::sharing::{fixtures, replay_of};
use super::tour::veteran;
use super::{PHONE, Person};
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::sim::{Seed, Stream};
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::MODES;
use crate::shell::launch::Launch;
use crate::shell::level_file::LevelFile;
use crate::shell::save::{Location, Store};
use crate::shell::sharing::backup::Backup;
use crate::shell::system::SystemRequest;

fn store_on(disk: &'static MemoryDisk) -> Store {
    Store::open(Location::On(disk, "data".into()), MODES.iter().map(|mode| mode.progress).collect())
}

fn contents(store: &Store) -> Value {
    serde_json::from_str(&Backup::write(MODES, store).unwrap()).unwrap()
}

fn restore(backup: &Value, store: &mut Store) {
    Backup::read(MODES, &backup.to_string()).unwrap().restore(store).unwrap();
}

/// Lowers some of the numbers and drops some of the entries, so that devices differ, and sometimes tie.
fn vary(value: &mut Value, chance: &mut Stream) {
    match value {
        Value::Number(number) => *value = json!(number.as_u64().unwrap() / chance.random_range(1..=2)),
        Value::Array(rows) if rows.iter().all(Value::is_object) => {
            rows.retain(|_| chance.random_ratio(3, 4));
            rows.iter_mut().for_each(|row| vary(&mut row["score"], chance));
            rows.sort_by_key(|row| std::cmp::Reverse(row["score"].as_u64()));
        }
        Value::Object(fields) => {
            fields.retain(|key, _| !key.starts_with(|it: char| it.is_ascii_digit()) || chance.random_ratio(3, 4));
            fields.values_mut().for_each(|value| vary(value, chance));
        }
        _ => {}
    }
}

fn a_devices_backup(chance: &mut Stream) -> Value {
    let (disk, profiles) = (MemoryDisk::leaked(), fixtures("profile-"));
    let mut profile: Value = serde_json::from_str(profiles.choose(chance).unwrap()).unwrap();
    vary(&mut profile["modes"], chance);
    disk.replace(Path::new("data/profile.json"), &profile.to_string()).unwrap();
    let mut store = store_on(disk);
    assert_eq!(store.take_troubles(), []);
    for mut level in fixtures("level-").iter().map(|text| serde_json::from_str::<Value>(text).unwrap()) {
        level["name"] = json!(format!("Level {}", chance.random_range(0..3)));
        LevelFile::of_its_own_mode(MODES, &level.to_string())
            .iter()
            .for_each(|it| _ = it.keep(store.folder()).unwrap());
    }
    contents(&store)
}

/// Every number of the modes' records with its place, and every level. What is a choice and no record is left out.
fn records(backup: &Value) -> (BTreeSet<(String, u64)>, BTreeSet<String>) {
    fn gather(value: &Value, place: String, numbers: &mut BTreeSet<(String, u64)>) {
        match value {
            Value::Object(fields) => {
                let records = fields.iter().filter(|(key, _)| *key != "upgrades");
                records.for_each(|(key, value)| gather(value, format!("{place}/{key}"), numbers));
            }
            Value::Array(rows) => {
                (0..).zip(rows).for_each(|(row, it)| gather(&it["score"], format!("{place}/{row}"), numbers))
            }
            _ => numbers.extend(value.as_u64().map(|number| (place, number))),
        }
    }
    let mut numbers = BTreeSet::new();
    gather(&backup["profile"]["modes"], String::new(), &mut numbers);
    gather(&backup["profile"]["missions"]["marks"], "marks".into(), &mut numbers);
    let levels = backup["modes"].as_array().unwrap().iter().flat_map(|mode| mode["levels"].as_array().unwrap());
    (numbers, levels.map(|level| level[1].to_string()).collect())
}

#[test]
fn restored_scores_stars_and_levels_are_the_same_in_any_order_and_twice_is_as_once() {
    for seed in 0..24 {
        let mut chance = Seed(seed).stream("backups");
        let mut backups = [(); 3].map(|()| a_devices_backup(&mut chance));
        let outcomes = [(); 3].map(|()| {
            backups.shuffle(&mut chance);
            let mut store = store_on(MemoryDisk::leaked());
            backups.iter().for_each(|backup| restore(backup, &mut store));
            let once = contents(&store);
            restore(backups.choose(&mut chance).unwrap(), &mut store);
            assert_eq!(contents(&store), once, "seed {seed}");
            records(&once)
        });
        assert!(outcomes[0] == outcomes[1] && outcomes[0] == outcomes[2], "seed {seed}");

        let (merged, levels) = &outcomes[0];
        for (own, own_levels) in backups.iter().map(records) {
            assert!(own_levels.is_subset(levels));
            // A speed is not a record, and only goes with one.
            for (place, number) in
                own.iter().filter(|(place, _)| !place.contains("slowed") && !place.ends_with("speed"))
            {
                let now = merged.iter().find(|it| it.0 == *place).unwrap_or_else(|| panic!("{place} is lost")).1;
                let is_a_time = place.ends_with("milliseconds") && place.contains("finishes");
                assert!(if is_a_time { now <= *number } else { now >= *number }, "seed {seed}: {place}");
            }
        }
    }
}

#[test]
fn a_backup_holds_all_that_a_player_has_and_goes_through_the_systems_pickers() {
    let mut owner = veteran(PHONE);
    owner.app().context_mut().change_setting(|settings| settings.language = "zh".parse().ok());
    for mode in MODES {
        let (game, folder) = (replay_of(Launch::new(mode.info.default_board()), 5.0), owner.context().store.folder());
        folder.save_if_better((mode.bests)().last().unwrap(), &game, |_| true).unwrap();
    }
    [Part::ICON_SETTINGS, Part::ICON_BACKUP, Part::ICON_BACKUP].into_iter().for_each(|icon| owner.press_icon(icon));
    let Some(SystemRequest::SaveFile(file)) = owner.app().take_requests().pop() else { panic!("no picker") };
    assert_eq!(file.name, "onikiri-backup-2026-01-02.json");

    let mut heir = Person::with_disk(MemoryDisk::leaked());
    [Part::ICON_SETTINGS, Part::ICON_BACKUP, Part::ICON_RESTORE].into_iter().for_each(|icon| heir.press_icon(icon));
    assert_eq!(heir.app().take_requests(), [SystemRequest::OpenFile]);
    let text = String::from_utf8(file.bytes).unwrap();
    heir.receives(&text);
    heir.key(Key::Back);
    assert_eq!(heir.profile().games_played(), 0);
    heir.receives(&text);
    heir.confirm();
    assert_eq!(heir.context().language.code, "zh");
    let [mut theirs, mut ours] = [&owner, &heir].map(|person| contents(&person.context().store));
    for mode in 0..MODES.len() {
        assert_eq!(ours["modes"][mode]["bests"].as_array().unwrap().len(), 1);
        // Each device numbers its own saves.
        for side in [&mut theirs, &mut ours] {
            side["modes"][mode]["waiting"].as_array_mut().unwrap().iter_mut().for_each(|game| game["saved"] = json!(0));
        }
    }
    assert_eq!(ours, theirs);
}

#[test]
fn a_device_keeps_its_own_settings_and_waiting_games() {
    let (mut backup, mut person) = (contents(&veteran(PHONE).context().store), veteran(PHONE));
    backup["profile"]["settings"]["music"] = json!(0.123);
    for files in backup["modes"].as_array_mut().unwrap() {
        files["waiting"].as_array_mut().unwrap().iter_mut().for_each(|game| game["id"] = json!(77));
    }
    let before = contents(&person.context().store);
    restore(&backup, &mut person.app().context_mut().store);
    assert_eq!(contents(&person.context().store), before);
}

#[test]
fn a_restore_that_the_disk_cuts_short_says_so_and_can_be_done_again() {
    let (backup, mut whole) = (fixtures("backup-1").remove(0), store_on(MemoryDisk::leaked()));
    let backup = Backup::read(MODES, &backup).unwrap();
    backup.restore(&mut whole).unwrap();
    assert!(whole.profile().games_played() > 0 && !records(&contents(&whole)).1.is_empty());
    for writes in 0..4 {
        let disk = MemoryDisk::leaked();
        let mut store = store_on(disk);
        disk.fill_after(writes);
        assert!(backup.restore(&mut store).is_err());
        disk.recover();
        backup.restore(&mut store).unwrap();
        assert_eq!(contents(&store_on(disk)), contents(&whole));
    }
}

#[test]
fn a_backup_that_would_make_the_profile_too_large_to_read_is_refused() {
    let (disk, mut backup) = (MemoryDisk::leaked(), contents(&store_on(MemoryDisk::leaked())));
    disk.replace(Path::new("data/profile.json"), &fixtures("profile-4")[0]).unwrap();
    let mut store = store_on(disk);
    let before = contents(&store);
    backup["profile"]["goals"] = (0..99_980).map(|goal| goal.to_string()).collect();
    assert!(Backup::read(MODES, &backup.to_string()).unwrap().restore(&mut store).is_err());
    assert!(contents(&store) == before && contents(&store_on(disk)) == before && !store.is_failing());

    backup["modes"][0]["levels"] = json!(vec![["", ""]; 1001]);
    assert!(Backup::read(MODES, &backup.to_string()).err().unwrap().to_string().contains("1000"));
}
