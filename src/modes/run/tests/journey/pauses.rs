//! The run-up that follows a pause.

use super::*;
use crate::engine::audio::{Cue, Sound};

/// Someone who has cut the packs on every beat from 2 s to 4.5 s. The next is due at 5 s.
fn six_cuts_in(delay: i16) -> Person {
    let mut person = at_the_title();
    person.set_timing(delay);
    person.begin(chart(&["oooo"; 3]));
    person.tap_for(&person.dues()[..6], f64::from(delay) / 1000.0);
    person
}

/// Cuts the packs from the index `from` on, and expects that nothing at all has gone wrong.
fn assert_the_rest_is_flawless(mut person: Person, from: usize) {
    person.tap_for(&person.dues()[from..], f64::from(person.context().settings.delay()) / 1000.0);
    person.assert_the_replay_checks();
    assert_eq!(person.verdicts(), ["perfect"; 12]);
}

#[test]
fn the_bar_before_is_played_again_with_its_drum_and_is_not_judged() {
    let mut person = six_cuts_in(0);
    person.reach(4.75);
    person.pause_for(30.0);
    assert!((person.game_time() - 2.75).abs() < 2.0 * TICK);
    person.heard.clear();
    [2.8, 3.0, 3.25, 3.5, 3.7, 4.25, 4.5, 4.7].into_iter().for_each(|time| person.tap_at(time));
    let is_a_beat = |cue: &&Cue| matches!(cue, Cue::Effect(effect) if effect.sound == Sound::BEAT);
    assert_eq!(person.heard.iter().filter(is_a_beat).count(), 4);
    assert_the_rest_is_flawless(person, 6);
}

#[test]
fn a_note_that_the_pause_left_unanswered_can_still_be_cut() {
    for (paused_at, delay) in [(4.9, 0), (4.99, 0), (5.05, 0), (5.2, 0), (5.3, 150), (4.97, -60), (5.1, -60)] {
        let mut person = six_cuts_in(delay);
        person.reach(paused_at);
        person.pause_for(1.0);
        assert_the_rest_is_flawless(person, 6);
    }
}

#[test]
fn tapping_along_with_the_last_note_of_the_run_up_is_not_judged() {
    for (paused_at, delay, late) in [(4.52, 0, 0.0), (4.52, 0, 0.09), (4.66, 150, 0.24), (4.52, -60, -0.03)] {
        let mut person = six_cuts_in(delay);
        person.reach(paused_at);
        person.pause_for(1.0);
        person.tap_at(4.5 + late);
        assert_the_rest_is_flawless(person, 6);
    }
}

#[test]
fn tapping_along_in_the_run_up_does_not_answer_the_next_note_early() {
    // The second note is 20 ticks after the first, so its window opens just after the first is due.
    let mut person = Person::launching(chart(&["oo.........."]));
    person.tap_at(2.0);
    person.reach(2.1);
    person.pause_for(1.0);
    [2.0 + 9.0 * TICK, 2.0 + 20.0 * TICK].into_iter().for_each(|time| person.tap_at(time));
    person.assert_the_replay_checks();
    assert_eq!(person.verdicts(), ["perfect"; 2]);
}

#[test]
fn two_notes_that_the_pause_left_unanswered_can_both_be_cut() {
    for (ticks, grades) in [([0.0, 17.0], ["perfect", "perfect"]), ([12.0, 22.0], ["good", "perfect"])] {
        let mut person = Person::launching(chart(&["oo.........."]));
        person.reach(2.0 + 26.0 * TICK);
        person.pause_for(1.0);
        ticks.into_iter().for_each(|ticks| person.tap_at(2.0 + ticks * TICK));
        person.assert_the_replay_checks();
        assert_eq!(person.verdicts(), grades);
    }
}

#[test]
fn a_second_tap_in_the_run_up_for_the_unanswered_note_is_not_judged() {
    let mut person = six_cuts_in(0);
    person.reach(5.2);
    person.pause_for(1.0);
    [5.0, 5.1].into_iter().for_each(|time| person.tap_at(time));
    assert_the_rest_is_flawless(person, 7);
}

#[test]
fn a_pause_between_an_early_tap_and_its_cut_keeps_the_cut() {
    let mut person = six_cuts_in(0);
    person.tap_at(5.0 - 3.0 * TICK);
    person.wait(2.0 * TICK);
    person.pause_for(1.0);
    person.tap_at(5.0);
    assert_the_rest_is_flawless(person, 7);
}

#[test]
fn a_pause_in_the_run_up_goes_back_to_the_same_place() {
    let mut person = six_cuts_in(0);
    person.reach(4.75);
    for seconds in [0.0, 0.3, 1.9, 1.0] {
        person.pause_for(1.0);
        assert!((person.game_time() - 2.75).abs() < 2.0 * TICK);
        person.wait(seconds);
        person.tap(CENTRE);
    }
    assert_the_rest_is_flawless(person, 6);
}

#[test]
fn a_pause_in_the_count_in_goes_back_to_the_start() {
    let mut person = Person::launching(chart(&["oooo"; 3]));
    person.wait(1.0);
    person.pause_for(1.0);
    assert_eq!(person.game_time(), 0.0);
    assert_the_rest_is_flawless(person, 0);
}

#[test]
fn a_tap_that_comes_after_the_run_up_is_judged_again() {
    let mut person = six_cuts_in(0);
    person.reach(4.6);
    person.pause_for(1.0);
    person.tap_at(4.8);
    person.wait(0.1);
    assert_eq!(person.verdicts()[6..], ["whiff"]);
}
