//! The profile on a real disk, through damage, kills and other windows.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::{TempDir, tempdir};

use super::board::tests::entry;
use super::saver::COPIES;
use super::{Location, Store, Trouble};
use crate::engine::storage::{FileSystem, MemoryDisk};

fn record(store: &mut Store, score: u32) {
    store.update(move |profile| profile.mode_mut("golf").record("classic", entry(score)));
}

fn scores(store: &Store) -> Vec<u32> {
    store.profile().board("golf", "classic").top.iter().map(|entry| entry.tally.score).collect()
}

fn open(folder: &Path) -> Store {
    Store::open(Location::On(&FileSystem, folder.into()), Vec::new())
}

fn folder_with_two_runs() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    record(&mut store, 10);
    record(&mut store, 20);
    folder
}

#[test]
fn the_first_score_is_on_disk_at_once_even_in_a_folder_that_did_not_exist() {
    let home = tempdir().unwrap();
    let folder = home.path().join("new/onikiri");
    let mut store = open(&folder);
    record(&mut store, 10);
    assert_eq!((scores(&open(&folder)), store.take_troubles().pop()), (vec![10], None));
}

#[test]
fn a_profile_cut_at_any_byte_gives_the_last_good_copy() {
    let folder = folder_with_two_runs();
    let path = folder.path().join(COPIES[0]);
    let whole = fs::read(&path).unwrap();
    for length in 0..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let mut store = Store::open(Location::ReadOnly(folder.path().into()), Vec::new());
        assert_eq!(
            (scores(&store), store.take_troubles().pop()),
            (vec![20, 10], Some(Trouble::Restored)),
            "cut at {length}"
        );
    }
}

#[test]
fn a_save_cut_off_before_its_rename_changes_nothing() {
    let folder = folder_with_two_runs();
    fs::write(folder.path().join("profile.json.tmp"), "{\"vers").unwrap();
    let mut store = open(folder.path());
    record(&mut store, 30);
    assert_eq!((scores(&open(folder.path())), store.take_troubles().pop()), (vec![30, 20, 10], None));
}

#[test]
fn each_damaged_profile_is_set_aside_and_the_player_is_told_once() {
    let folder = folder_with_two_runs();
    for (number, damage) in [(1, "{\"version\": 1, \"mo"), (2, "\0\0\0")] {
        fs::write(folder.path().join(COPIES[0]), damage).unwrap();
        assert_eq!(open(folder.path()).take_troubles().pop(), Some(Trouble::Restored));
        let mut again = open(folder.path());
        assert_eq!((scores(&again), again.take_troubles().pop()), (vec![20, 10], None));
        assert_eq!(fs::read_to_string(folder.path().join(format!("profile.damaged-{number}.json"))).unwrap(), damage);
    }
}

#[test]
fn with_no_good_copy_both_are_set_aside_and_play_goes_on() {
    let folder = tempdir().unwrap();
    COPIES.iter().for_each(|name| fs::write(folder.path().join(name), name).unwrap());
    let mut store = open(folder.path());
    assert_eq!(store.take_troubles().pop(), Some(Trouble::Lost));
    record(&mut store, 5);
    assert_eq!(scores(&open(folder.path())), [5]);
    assert_eq!(fs::read_to_string(folder.path().join("profile.backup.damaged-1.json")).unwrap(), COPIES[1]);
}

#[test]
fn a_newer_profile_is_never_overwritten_even_if_it_arrives_during_play() {
    let folder = folder_with_two_runs();
    let mut store = open(folder.path());
    let newer = "{\"version\": 99, \"modes\": []}";
    fs::write(folder.path().join(COPIES[0]), newer).unwrap();
    record(&mut store, 30);
    assert_eq!((scores(&store), store.take_troubles().pop()), (vec![30, 20, 10], Some(Trouble::Newer)));
    assert_eq!(fs::read_to_string(folder.path().join(COPIES[0])).unwrap(), newer);
}

#[test]
fn an_unwritable_disk_is_reported_at_each_save_and_the_runs_are_saved_when_it_recovers() {
    let folder = folder_with_two_runs();
    // Permissions do not stop root, but a folder in the temporary file's place stops anyone.
    let obstacle = folder.path().join("profile.json.tmp");
    fs::create_dir(&obstacle).unwrap();
    let mut store = open(folder.path());
    record(&mut store, 30);
    assert_eq!(store.take_troubles().pop(), Some(Trouble::Unsaved));
    record(&mut store, 40);
    assert_eq!((scores(&open(folder.path())), store.take_troubles().pop()), (vec![20, 10], Some(Trouble::Unsaved)));
    fs::remove_dir(&obstacle).unwrap();
    record(&mut store, 50);
    assert_eq!(scores(&open(folder.path())), [50, 40, 30, 20, 10]);
}

#[test]
fn two_windows_keep_each_others_runs() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    record(&mut first, 10);
    record(&mut second, 20);
    record(&mut first, 30);
    assert_eq!(scores(&open(folder.path())), [30, 20, 10]);
}

/// The test starts a copy of itself, which does nothing but save ever higher scores and say so.
#[test]
fn two_hundred_kills_during_saves_lose_no_earlier_score() {
    const VICTIM: &str = "ONIKIRI_SAVE_UNTIL_KILLED";
    if let Some(folder) = env::var_os(VICTIM) {
        let mut store = open(folder.as_ref());
        for score in scores(&store).first().unwrap_or(&0) + 1..u32::MAX {
            record(&mut store, score);
            writeln!(io::stdout(), "\nsaved {score}").unwrap();
        }
    }
    let (folder, mut caught_writing) = (tempdir().unwrap(), 0);
    for kill in 0..200 {
        let mut victim = Command::new(env::current_exe().unwrap());
        let mut victim =
            victim.arg("two_hundred_kills").env(VICTIM, folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(kill * 37 % 3000));
        victim.kill().and(victim.wait()).unwrap();
        let last = saved.last().unwrap_or(first);

        caught_writing += u32::from(COPIES.iter().any(|name| folder.path().join(format!("{name}.tmp")).exists()));
        let mut store = open(folder.path());
        let (top, runs) = (scores(&store), store.profile().board("golf", "classic").runs);
        assert!(runs >= last && store.take_troubles().pop().is_none());
        assert_eq!(top, (1..=runs).rev().take(10).collect::<Vec<_>>());
    }
    assert!(caught_writing > 0);
}

#[test]
fn windows_that_save_at_the_same_moment_lose_no_run() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut store = open(folder.path());
                (0..25).for_each(|score| record(&mut store, score));
            });
        }
    });
    assert_eq!(open(folder.path()).profile().board("golf", "classic").runs, 50);
}

fn on_a_thread(disk: &'static MemoryDisk) -> Store {
    let mut store = Store::open(Location::On(disk, "data".into()), Vec::new());
    store.save_on_a_thread(|| ());
    store
}

#[test]
fn on_a_thread_changes_show_before_the_disk_has_them_and_are_stored_in_order() {
    let disk = MemoryDisk::leaked();
    let (mut store, stall) = (on_a_thread(disk), disk.stall());
    for score in [10, 30, 20] {
        record(&mut store, score);
        store.update(move |profile| profile.goals_seen = score as u8);
    }
    assert_eq!((scores(&store), scores(&on_a_thread(disk))), (vec![30, 20, 10], vec![]));
    drop(stall);
    store.wait();
    for store in [store, on_a_thread(disk)] {
        assert_eq!((scores(&store), store.profile().goals_seen), (vec![30, 20, 10], 20));
    }
}

#[test]
fn on_a_thread_a_failure_is_reported_and_the_change_is_stored_later() {
    let disk = MemoryDisk::leaked();
    let mut store = on_a_thread(disk);
    disk.fill_after(0);
    record(&mut store, 10);
    store.wait();
    assert_eq!((store.take_troubles(), store.has_unsaved_changes()), (vec![Trouble::Unsaved], true));
    disk.recover();
    store.save();
    store.wait();
    assert_eq!((scores(&on_a_thread(disk)), store.has_unsaved_changes()), (vec![10], false));
}
