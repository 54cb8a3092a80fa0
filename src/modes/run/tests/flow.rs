//! From the title to a run, and on to its results.

use std::fs;

use tempfile::tempdir;

use super::{FIRST_PACKS, INFO, board};
use crate::engine::audio::Sound;
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::rules::Skill;
use crate::modes::tests::{CENTRE, PHONE, Person, on_disk, stored_profile};
use crate::shell::launch::{Launch, Player};
use crate::shell::screens::results;
use crate::shell::screens::results::Results;

/// Cuts the first pack and falls at the second.
fn short_run(person: &mut Person) {
    let start = person.now() - person.game_time();
    person.wait_until(start + FIRST_PACKS[0]);
    person.tap(CENTRE);
    while person.screen() != "Results" {
        person.wait(0.05);
    }
}

#[test]
fn a_chosen_run_counts_in_and_is_on_disk_the_moment_that_it_ends() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.app().context_mut().store.update(|profile| profile.mode_mut("run").lesson_done = true);
    person.press_icon(INFO.picture);
    person.press_icon(board("endless").rule_set().picture);
    person.wait(1.0);
    assert!(person.sees("2") && person.game_time() == 0.0);
    person.wait(1.0);
    short_run(&mut person);

    let stored = stored_profile(folder.path());
    let entry = &board("endless").scores(&stored).top[0];
    assert_eq!((entry.tally.score, entry.tally.counts["kills"], &*entry.date), (4, 1, "2026-01-02"));
}

#[test]
fn hard_tapping_does_not_skip_the_results_and_then_one_tap_retries() {
    let mut finished = Person::running("classic");
    finished.wait(10.0);
    let retry = finished.point_on::<Results>(results::Action::Retry, 0.5, 0.5);

    let mut person = Person::running("classic");
    short_run(&mut person);
    for _ in 0..7 {
        person.wait(0.1);
        person.tap(retry);
        person.key(Key::Confirm);
        person.key(Key::Back);
    }
    for _ in 0..20 {
        person.wait(0.15);
        person.tap(retry);
    }
    person.wait(0.25);
    assert!(person.screen() == "Results" && person.sees("Retry"));
    person.tap(retry);
    assert!(person.is_in_play() && person.game_time() == 0.0);
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    let mut person = Person::running("classic");
    for is_new_best in [true, false] {
        short_run(&mut person);
        person.heard.clear();
        person.wait(4.0);
        assert!(person.sees("A start!") == is_new_best && !person.sees("New best"));
        assert_eq!(person.heard.contains(&Sound::NEW_BEST.into()), is_new_best);
        assert_eq!(person.heard.iter().filter(|&&cue| cue == Sound::STAMP.into()).count(), 3);
        person.press_icon(Part::ICON_RETRY);
    }
    person.cut_and_fall(2);
    person.wait(4.0);
    assert!(person.sees("New best") && person.scores(board("classic")) == [12, 4, 4]);
}

#[test]
fn a_bot_earns_the_fourth_stamp_but_no_place_on_the_board() {
    let mut person = Person::launching(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(board("classic")) });
    person.wait(96.0);
    assert!(person.sees("All great") && person.sees("Not scored"));
    assert!(person.scores(board("classic")).is_empty());
}

#[test]
fn a_mistimed_tap_is_told_how_far_off_it_was() {
    for (offset, word, amount) in [(-0.4, "Early", "400 ms"), (0.15, "Late", "150 ms"), (0.3, "Late", "300 ms")] {
        let mut person = Person::running("classic");
        person.wait_until(FIRST_PACKS[0] + offset);
        person.tap(CENTRE);
        person.wait_until(FIRST_PACKS[0] + 0.5);
        assert!(person.sees(word) && person.sees(amount), "{offset}: {:?}", person.reads());
    }
}

#[test]
fn an_unwritable_save_costs_a_notice_and_not_the_run() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let mut person = Person::at_title(PHONE, on_disk(&home.path().join("file/onikiri")));
    person.app().start(Launch::new(board("classic"))).unwrap();
    short_run(&mut person);
    person.wait(1.0);
    assert!(person.sees("Could not save") && person.sees("Retry"));
    assert_eq!(person.scores(board("classic")), [4]);
}

#[test]
fn a_first_win_is_not_stamped_as_a_start() {
    let mut person = Person::running("festival");
    person.wait(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(95.0);
    assert!(person.sees("New best!") && !person.sees("A start!"));
}
