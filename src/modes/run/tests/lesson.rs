//! A newcomer's first run.

use tempfile::tempdir;

use super::{FIRST_PACKS, INFO, board};
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::rules::Outcome;
use crate::modes::tests::{CENTRE, PHONE, Person, on_disk};
use crate::shell::launch::Launch;
use crate::shell::save::Location;

fn newcomer() -> Person {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.press_icon(INFO.picture);
    person.wait(2.0);
    person
}

fn cut_as_told(person: &mut Person, cuts: usize) {
    for _ in 0..cuts {
        while !person.sees("Tap!") {
            person.wait(0.02);
        }
        person.wait(0.2);
        person.tap(CENTRE);
        person.wait(0.3);
    }
}

fn launch(person: &Person) -> (&'static str, bool) {
    let launch = &person.game().launch;
    (launch.board.rule_set().name, launch.lesson)
}

#[test]
fn the_very_first_run_is_a_festival_that_waits_for_the_tap() {
    let mut person = newcomer();
    assert_eq!(launch(&person), ("festival", true));
    person.wait(30.0);
    assert!(person.sees("Tap!") && (person.game_time() - FIRST_PACKS[0]).abs() < 0.03);
}

#[test]
fn tapping_when_told_earns_four_greats_and_then_the_road_runs_free() {
    let mut person = Person::launching(Launch { lesson: true, ..Launch::new(board("festival")) });
    cut_as_told(&mut person, 4);
    assert_eq!(person.story(), ["swing", "great"].repeat(4));
    assert!(person.sees("Your turn"));
    let before = person.game_time();
    person.wait(10.0);
    assert!((person.game_time() - before - 10.0).abs() < 1e-6);
}

#[test]
fn a_masher_is_held_back_until_the_pack_is_close() {
    let mut person = Person::launching(Launch { lesson: true, ..Launch::new(board("festival")) });
    while person.game_time() < FIRST_PACKS[0] + 0.05 {
        person.tap(CENTRE);
        person.wait(0.125);
    }
    assert_eq!(person.story()[..2], ["swing", "good"]);
}

#[test]
fn the_lesson_is_offered_once_and_then_from_the_choice_of_rules() {
    let mut person = newcomer();
    cut_as_told(&mut person, 4);
    person.key(Key::Back);
    person.wait(1.0);
    person.press_icon(Part::ICON_FLAG);
    assert_eq!(person.app().result().unwrap().outcome, Outcome::Stopped);
    for _ in 0..2 {
        person.wait(1.0);
        person.key(Key::Back);
    }
    person.press_icon(INFO.picture);
    assert!(person.sees_the_rule_sets_of(&INFO));

    person.press_icon(Part::ICON_LESSON);
    person.wait(1.0);
    assert_eq!(launch(&person), ("festival", true));
}

#[test]
fn a_bouncing_thumb_does_not_cut_the_lesson_short() {
    let mut person = Person::launching(Launch { lesson: true, ..Launch::new(board("festival")) });
    for _ in 0..4 {
        while !person.sees("Tap!") {
            person.wait(0.02);
        }
        for wait in [0.2, 0.08] {
            person.wait(wait);
            person.tap(CENTRE);
        }
        person.wait(0.3);
    }
    assert_eq!(person.story(), ["swing", "great"].repeat(4));
}

#[test]
fn retry_teaches_again_until_every_step_is_done() {
    let mut person = newcomer();
    for (cuts, is_lesson) in [(0, true), (3, true), (4, false)] {
        cut_as_told(&mut person, cuts);
        person.app().end_game();
        person.wait(1.0);
        person.press_icon(Part::ICON_RETRY);
        assert_eq!(launch(&person), ("festival", is_lesson));
    }
}

#[test]
fn after_a_collision_the_next_pack_waits_again() {
    let mut person = Person::launching(Launch { lesson: true, ..Launch::new(board("festival")) });
    for wait in [10.0, 10.0, 40.0] {
        person.wait(wait);
        assert!(person.sees("Tap!") && person.sees("steps into the ring"));
        person.tap(CENTRE);
    }
    person.wait(0.1);
    assert_eq!(person.story(), ["swing", "great", "swing", "great", "collision", "swing", "great"]);
}

#[test]
fn a_lesson_is_remembered_though_the_app_is_killed_later_in_its_run() {
    let folder = tempdir().unwrap();
    let open = || Person::at_title(PHONE, on_disk(folder.path()));
    let mut person = open();
    person.press_icon(INFO.picture);
    cut_as_told(&mut person, 4);

    let mut person = open();
    person.press_icon(INFO.picture);
    assert!(person.sees_the_rule_sets_of(&INFO));
}
