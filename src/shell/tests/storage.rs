//! Nothing that was earned is lost to a full disk, a newer profile, a lowered speed or a kill.

use std::path::Path;

use serde_json::{Value, json};

use super::keep::keep;
use super::*;
use crate::engine::input::Key;
use crate::engine::storage::Disk;

const NEWER: &str = r#"{"version": 99}"#;

pub fn with_a_waiting_climb() -> &'static MemoryDisk {
    let disk = MemoryDisk::leaked();
    write(disk, "keep.resume.json", super::keep::STORED_GAME);
    disk
}

fn write(disk: &MemoryDisk, name: &str, text: &str) {
    disk.replace(&Path::new("data").join(name), text).unwrap();
}

fn read(disk: &MemoryDisk, name: &str) -> Value {
    disk.read(&Path::new("data").join(name), 1).map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
}

impl Person {
    pub(super) fn continue_the_climb(&mut self) {
        ["Oni Keep", "Continue"].into_iter().for_each(|words| self.choose(words));
        self.wait(1.6);
    }

    pub(super) fn run_with_cuts(&mut self, cuts: usize) {
        self.app().start(Launch::new(board("classic"))).unwrap();
        self.cut_and_fall(cuts);
    }

    pub(super) fn choose_speed(&mut self, is_slowed: bool) {
        self.app().show(Screen::Settings);
        self.slide(Dial::Speed, if is_slowed { 0.8 } else { 1.0 });
    }

    fn watches(&mut self, words: &str) -> u32 {
        self.app().show(Screen::Scores(board("classic")));
        self.choose(words);
        let score = self.headless.play_out().tally.score;
        self.wait(1.0);
        score
    }

    fn climbs_scored(&self) -> u32 {
        keep("archer").scores(self.headless.app.store.profile()).runs
    }
}

#[test]
fn a_waiting_climb_stays_until_its_score_is_stored() {
    let faults: [fn(&MemoryDisk); 2] = [|disk| disk.fill_after(0), |disk| write(disk, "profile.json", NEWER)];
    let ways: [fn(&mut Person); 2] = [
        |person| {
            person.choose("Oni Keep");
            person.press(Action::Start(keep("archer")));
        },
        |person| {
            person.continue_the_climb();
            person.key(Key::Back);
            person.choose("End game");
        },
    ];
    for (fault, give_up) in faults.into_iter().flat_map(|fault| ways.map(|way| (fault, way))) {
        let disk = with_a_waiting_climb();
        fault(disk);
        let mut person = Person::with_disk(disk);
        give_up(&mut person);
        person.confirm();
        person.key(Key::Confirm);
        person.wait(0.5);
        person.app().close();
        assert!(read(disk, "keep.resume.json")["result"]["score"].as_u64() > Some(5000));

        disk.recover();
        disk.remove(Path::new("data/profile.json")).ok();
        person.app().close();
        assert_eq!((read(disk, "keep.resume.json"), Person::with_disk(disk).climbs_scored()), (Value::Null, 1));
    }
}

#[test]
fn a_lower_score_does_not_replace_the_best_replay_of_a_profile_that_is_newer_or_gone() {
    for profile in [NEWER, r#"{"version": 3}"#] {
        let disk = MemoryDisk::leaked();
        Person::with_disk(disk).run_with_cuts(2);
        write(disk, "profile.json", profile);
        Person::with_disk(disk).run_with_cuts(1);
        assert_eq!(read(disk, "run-classic.best.json")["result"]["score"], 12);
    }
}

#[test]
fn a_climb_from_the_command_line_leaves_the_waiting_one() {
    let disk = with_a_waiting_climb();
    let mut person = Person::with_disk(disk);
    person.app().start(Launch::new(keep("archer"))).unwrap();
    person.key(Key::Confirm);
    person.wait(0.5);
    person.app().close();
    let mut person = Person::with_disk(disk);
    person.choose("Oni Keep");
    assert_eq!(person.reads().iter().filter(|line| line.0 == "Continue").count(), 2);
}

#[test]
fn the_slower_of_two_windows_leaves_the_quicker_ghost() {
    let disk = MemoryDisk::leaked();
    let mut windows = [(); 2].map(|()| Person::with_disk(disk));
    windows.iter_mut().for_each(|person| person.app().start(alley::short_street()).unwrap());
    windows[0].deliver(0.0);
    let quicker = read(disk, "alley-1.ghost.json");
    windows[1].deliver(2.0);
    assert!(quicker.is_object() && read(disk, "alley-1.ghost.json") == quicker);
}

#[test]
fn a_climb_that_two_windows_continue_is_scored_once() {
    let disk = with_a_waiting_climb();
    let mut windows = [(); 2].map(|()| Person::with_disk(disk));
    windows.iter_mut().for_each(Person::continue_the_climb);
    windows.iter_mut().for_each(|person| person.app().end_run());
    assert_eq!(Person::with_disk(disk).climbs_scored(), 1);
}

#[test]
fn continue_says_so_if_another_window_has_ended_its_game() {
    let disk = with_a_waiting_climb();
    let (mut first, mut second) = (Person::with_disk(disk), Person::with_disk(disk));
    first.choose("Oni Keep");
    second.continue_the_climb();
    second.app().end_run();
    first.choose("Continue");
    assert!(first.sees("ended in another window") && !first.sees("Continue"));
}

#[test]
fn two_windows_keep_each_others_settings_and_scores_even_after_a_failed_save() {
    let disk = MemoryDisk::leaked();
    let (mut first, mut second) = (Person::with_disk(disk), Person::with_disk(disk));
    disk.fill_after(0);
    first.run_with_cuts(1);
    disk.recover();
    second.run_with_cuts(2);
    second.choose_speed(true);
    first.app().show(Screen::Settings);
    first.choose("Left-handed");
    let mut third = Person::with_disk(disk);
    assert!(
        third.scores("classic") == [12, 4] && third.app().settings.left_handed && !third.app().settings.speed.is_full()
    );
}

#[test]
fn a_slowed_run_is_kept_beside_the_full_speed_replay_and_ghost() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    for (is_slowed, cuts, dawdle) in [(false, 1, 1.0), (true, 2, 0.0)] {
        person.choose_speed(is_slowed);
        person.run_with_cuts(cuts);
        person.app().start(alley::short_street()).unwrap();
        person.deliver(dawdle);
    }
    assert_eq!([person.watches("Watch"), person.watches("Full speed")], [12, 4]);
    let ghosts = ["alley-1.ghost.json", "alley-1.slowed.ghost.json"].map(|name| read(disk, name));
    assert!(ghosts[0]["speed"].is_null() && ghosts[0]["result"]["t"].as_f64() > ghosts[1]["result"]["t"].as_f64());
}

#[test]
fn a_slowed_replay_that_an_older_release_kept_moves_over_for_a_full_speed_one() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.choose_speed(true);
    person.run_with_cuts(2);
    disk.rename(Path::new("data/run-classic.slowed.best.json"), Path::new("data/run-classic.best.json")).unwrap();
    assert_eq!(person.watches("Watch"), 12);
    person.choose_speed(false);
    person.run_with_cuts(1);
    assert_eq!([person.watches("Watch"), person.watches("Full speed")], [12, 4]);
}

#[test]
fn a_best_run_that_was_cut_short_by_a_kill_can_be_watched() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.1);
    person.app().safeguard_run();
    assert_eq!(Person::with_disk(disk).watches("Watch"), 4);
}

#[test]
fn unknown_fields_of_the_profile_outlast_a_save_wherever_they_are() {
    let disk = MemoryDisk::leaked();
    let row = json!({"date": "2026-01-01", "score": 1, "rank": "fail", "kills": 1, "weather": "rain"});
    let run = json!({"pet": ["fox"], "boards": {"classic": {"runs": 1, "top": [row], "ribbon": 2}}});
    let profile =
        json!({"version": 3, "clan": {"a": 1}, "settings": {"hud": 0.5}, "modes": {"run": run, "golf": {"par": 3}}});
    write(disk, "profile.json", &profile.to_string());
    Person::with_disk(disk).run_with_cuts(1);
    let saved = read(disk, "profile.json");
    for place in ["/clan", "/settings/hud", "/modes/run/pet", "/modes/run/boards/classic/ribbon", "/modes/golf/par"] {
        assert_eq!(saved.pointer(place), profile.pointer(place), "{place}");
    }
    assert_eq!(saved["modes"]["run"]["boards"]["classic"]["top"][1], row);
}

#[test]
fn an_odd_setting_is_mended_and_named_once_and_the_scores_stay() {
    let cases =
        json!([["speed", 300, 100], ["language", "zh-Hans-CN", "zh"], ["music", "loud", 0.9], ["delay", -4, 0]]);
    for case in cases.as_array().unwrap() {
        let (disk, name) = (MemoryDisk::leaked(), case[0].as_str().unwrap());
        Person::with_disk(disk).run_with_cuts(1);
        let mut profile = read(disk, "profile.json");
        profile["settings"][name] = case[1].clone();
        ["profile.json", "profile.backup.json"].into_iter().for_each(|file| write(disk, file, &profile.to_string()));
        for is_told in [true, false] {
            let mut person = Person::with_disk(disk);
            person.wait(0.1);
            assert_eq!((person.scores("classic"), person.sees(name)), (vec![4], is_told), "{name}");
        }
        assert_eq!(read(disk, "profile.json")["settings"][name], case[2]);
    }
}

#[test]
fn every_run_that_is_not_stored_says_so_and_none_is_a_new_best() {
    let disk = MemoryDisk::leaked();
    disk.fill_after(0);
    let mut person = Person::with_disk(disk);
    for cuts in [1, 2] {
        person.run_with_cuts(cuts);
        person.wait(3.0);
        assert!(person.sees("Could not save") && person.sees("Not saved"));
        assert!(!person.sees("New best") && !person.sees("A start") && !person.sees("on the board"));
        person.wait(10.0);
    }
    disk.recover();
    person.app().set_suspended(true);
    assert_eq!(Person::with_disk(disk).watches("Watch"), 12);
}

#[test]
fn a_pause_whose_save_failed_does_not_say_that_the_game_will_wait_and_leaving_asks() {
    let disk = with_a_waiting_climb();
    let mut person = Person::with_disk(disk);
    person.continue_the_climb();
    disk.fill_after(0);
    person.key(Key::Back);
    person.wait(20.0);
    assert!(person.sees("could not be saved") && !person.sees("will wait"));
    person.choose("Leave");
    assert!(person.sees("so it cannot wait"));
    person.choose("Cancel");
    disk.recover();
    person.choose("Leave");
    assert!(person.sees("Continue"));
}
