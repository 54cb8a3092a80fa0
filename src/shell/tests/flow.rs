use std::fs;

use tempfile::tempdir;

use super::*;
use crate::engine::audio::Sound;
use crate::engine::input::{Key, Phase, Source};
use crate::engine::rules::Skill;

/// Cuts the first pack and falls at the second.
fn short_run(person: &mut Person) {
    let start = person.now() - person.game_time();
    person.wait_until(start + FIRST_PACKS[0]);
    person.tap(CENTRE);
    while person.screen() != Screen::Results {
        person.wait(0.05);
    }
}

#[test]
fn every_board_starts() {
    for board in MODES.iter().flat_map(Mode::boards) {
        let mut person = Person::launching(Launch::new(board));
        person.wait(1.0);
        assert!(person.screen() == Screen::Playing);
    }
}

#[test]
fn a_chosen_run_counts_in_and_is_on_disk_the_moment_that_it_ends() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path().into());
    store.update(|profile| profile.progress_mut("run").lesson_done = true);
    let mut person = Person::at_title(PHONE, store);
    person.press(Action::Play);
    person.press(Action::Start(board("endless")));
    person.wait(1.0);
    assert!(person.sees("2") && person.game_time() == 0.0);
    person.wait(1.0);
    short_run(&mut person);

    let stored = Store::read_only(folder.path());
    let entry = &board("endless").scores(stored.profile()).top[0];
    assert_eq!((entry.tally.score, entry.tally.counts["kills"], &*entry.date), (4, 1, "2026-01-02"));
}

#[test]
fn hard_tapping_does_not_skip_the_results_and_then_one_tap_retries() {
    let mut finished = Person::running("classic");
    finished.wait(10.0);
    let retry = finished.point_on(Action::Retry, 0.5, 0.5);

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
    assert!(person.screen() == Screen::Results && !person.app().curtain.hides_the_stage());
    person.tap(retry);
    assert!(person.screen() == Screen::Playing && person.game_time() == 0.0);
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    let mut person = Person::running("classic");
    for is_new_best in [true, false] {
        short_run(&mut person);
        person.heard.clear();
        person.wait(4.0);
        assert!(person.sees("A start!") == is_new_best && !person.sees("New best"));
        assert_eq!(person.heard.contains(&Sound::NewBest.into()), is_new_best);
        assert_eq!(person.heard.iter().filter(|&&cue| cue == Sound::Stamp.into()).count(), 3);
        person.press(Action::Retry);
    }
    person.cut_and_fall(2);
    person.wait(4.0);
    assert!(person.sees("New best") && person.scores("classic") == [12, 4, 4]);
}

#[test]
fn a_bot_earns_the_fourth_stamp_but_no_place_on_the_board() {
    let mut person = Person::launching(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(board("classic")) });
    person.wait(96.0);
    assert!(person.sees("All great") && person.sees("Not scored"));
    assert!(person.scores("classic").is_empty());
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
fn settings_follow_the_finger_and_are_kept() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.press(Action::Open(Screen::Settings));
    person.press(Action::Prefer(Preference::Calm));
    let knob = person.point_on(Action::Slide(Dial::Music), 0.9, 0.5);
    person.touch(Source::Mouse, Phase::Down, knob);
    person.touch(Source::Mouse, Phase::Move, Vec2::ZERO);
    assert_eq!(person.app().volumes().music, 0.0);
    person.touch(Source::Mouse, Phase::Up, Vec2::ZERO);

    let settings = Store::read_only(folder.path()).profile().settings;
    assert_eq!((settings.music, settings.effects, settings.calm), (0.0, 1.0, true));
}

#[test]
fn an_unwritable_save_costs_a_notice_and_not_the_run() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    let mut person = Person::at_title(PHONE, Store::open(home.path().join("file/onikiri")));
    person.app().start(Launch::new(board("classic"))).unwrap();
    short_run(&mut person);
    person.wait(1.0);
    assert!(person.sees("Could not save") && person.sees("Retry"));
    assert_eq!(person.scores("classic"), [4]);
}

#[test]
fn a_damaged_save_is_mentioned_on_the_title() {
    let folder = tempdir().unwrap();
    Store::open(folder.path().into()).update(|profile| profile.settings.calm = true);
    fs::write(folder.path().join("profile.json"), "{").unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.wait(1.0);
    assert!(person.sees("last good copy") && person.app().settings.calm);
    person.wait(10.0);
    assert!(!person.sees("last good copy"));
}

#[test]
fn a_first_win_is_not_stamped_as_a_start() {
    let mut person = Person::running("festival");
    person.wait(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(95.0);
    assert!(person.sees("New best!") && !person.sees("A start!"));
}
