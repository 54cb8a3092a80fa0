//! Looking back at a run: its replay, and the plot of its taps.

use std::fs;

use tempfile::tempdir;

use super::*;
use crate::engine::input::Key;

const WATCH: &str = "Watch";

#[test]
fn the_best_run_of_a_board_can_be_watched_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.choose("Scores");
    assert!(!person.sees(WATCH));
    for cuts in [1, 2, 1] {
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.cut_and_fall(cuts);
    }
    person.press(Action::Open(Screen::Scores(board("classic"))));
    person.choose(WATCH);
    assert!(person.sees("Replay"));

    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.choose("Scores");
    person.choose(WATCH);
    assert!(person.sees("Replay"));
    assert_eq!(person.headless.play_out().tally.score, 12);
    person.wait(1.0);
    person.key(Key::Back);
    person.wait(1.0);
    assert!(person.screen() == Screen::Scores(board("classic")) && person.scores("classic") == [12, 4, 4]);
}

#[test]
fn a_recording_that_is_damaged_or_is_not_of_the_first_row_is_not_offered() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("run-classic.best.json");
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    let recordings = [1, 2].map(|cuts| {
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.cut_and_fall(cuts);
        fs::read_to_string(&path).unwrap()
    });
    for (text, is_offered) in [(&*recordings[0], false), (&recordings[1][..99], false), (&recordings[1], true)] {
        fs::write(&path, text).unwrap();
        person.app().show(Screen::Scores(board("classic")));
        assert_eq!(person.sees(WATCH), is_offered);
    }
}

#[test]
fn a_race_offers_the_ghost_of_each_level() {
    let folder = tempdir().unwrap();
    let ghost: serde_json::Value = serde_json::from_str(alley::GHOST).unwrap();
    let finish = serde_json::json!({"milliseconds": ghost["result"]["milliseconds"], "letters": 3});
    let profile = serde_json::json!({"version": 3, "modes": {"alley": {"finishes": {"1": finish, "2": finish}}}});
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    fs::write(folder.path().join("alley-1.ghost.json"), alley::GHOST).unwrap();
    fs::write(folder.path().join("alley-2.ghost.json"), "{").unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.app().show(Screen::Scores(alley::alley()));
    assert_eq!(person.app().controls().iter().filter(|it| matches!(it.action, Action::Watch(..))).count(), 1);
    person.choose("1. First Post");
    assert_eq!(person.headless.play_out().tally.counts["letters"], 3);
}

#[test]
fn a_slower_ghost_that_took_a_damaged_ones_place_is_not_offered_as_the_best_time() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    for (dawdle, is_offered) in [(0.0, true), (2.0, false)] {
        person.app().start(alley::short_street()).unwrap();
        person.deliver(dawdle);
        person.press(Action::Open(Screen::Scores(alley::alley())));
        assert_eq!(person.app().controls().iter().any(|it| matches!(it.action, Action::Watch(..))), is_offered);
        fs::write(folder.path().join("alley-1.ghost.json"), "{").unwrap();
    }
}

#[test]
fn leaving_a_replay_goes_back_to_the_scores_with_no_results() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.cut_and_fall(2);
    person.press(Action::Open(Screen::Scores(board("classic"))));
    person.choose(WATCH);
    person.key(Key::Back);
    assert!(!person.sees("End game"));
    person.choose("End replay");
    assert!(person.screen() == Screen::Scores(board("classic")) && person.app().run.is_none());
}

#[test]
fn the_results_plot_an_earlier_tap_higher() {
    let mut person = Person::running("classic");
    for (due, early_by) in FIRST_PACKS.into_iter().zip([0.125, -0.025]) {
        person.wait_until(due - early_by);
        person.tap(CENTRE);
    }
    person.wait(8.0);
    let dots = person.finds(&[Part::HALO]).into_iter().filter(|dot| dot.matrix2.x_axis.x < 0.05);
    let [first, second] = dots.map(|dot| dot.translation).collect::<Vec<_>>()[..] else { panic!("two dots") };
    assert!(first.x < second.x && (first.y - person.place_of("Early").y).abs() < 8.0);
    assert!((person.place_of("Great").y..person.place_of("Late").y).contains(&second.y));
}
