//! The commands that thumbs and keys give.

use super::*;
use crate::engine::input::{Arrow, ThumbKey};
use crate::modes::tests::CENTRE;
use glam::vec2;

#[test]
fn a_thumb_rocks_on_the_pad_while_the_other_jumps_and_slides() {
    let mut person = Person::launching(Launch::new(alley()));
    let touches = [
        (LEFT_THUMB, Phase::Down, RUN, 0.1),
        (RIGHT_THUMB, Phase::Down, ThumbControl::Jump, 0.09),
        (LEFT_THUMB, Phase::Move, ThumbControl::Run(Side::Left), 0.0),
        (RIGHT_THUMB, Phase::Up, ThumbControl::Jump, 0.6),
        (RIGHT_THUMB, Phase::Down, ThumbControl::Jump, 0.9),
        (RIGHT_THUMB, Phase::Up, ThumbControl::Jump, 0.0),
        (LEFT_THUMB, Phase::Move, RUN, 0.3),
        (RIGHT_THUMB, Phase::Down, ThumbControl::Slide, 0.0),
        (RIGHT_THUMB, Phase::Up, ThumbControl::Slide, 0.0),
        (LEFT_THUMB, Phase::Up, RUN, 0.0),
    ];
    for (thumb, phase, key, seconds) in touches {
        person.street_button(thumb, phase, key);
        person.wait(seconds);
    }
    assert_eq!(
        person.courier_commands(),
        json!(["right", "jump", "left", "release", "jump", "release", "right", "slide", "coast"])
    );
    assert_eq!(person.story(), ["jump", "jump", "slide"]);
}

#[test]
fn a_thumb_that_misses_its_button_still_counts_and_the_newest_on_the_pad_wins() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(Source::Finger(9), Phase::Down, vec2(30.0, 690.0));
    person.tap(vec2(600.0, 400.0));
    person.tap(vec2(1570.0, 300.0));
    person.tap(vec2(1000.0, 500.0));
    person.tap(vec2(800.0, 500.0));
    assert_eq!(person.courier_commands(), json!(["left", "right", "left", "jump", "release", "slide"]));
}

#[test]
fn a_palm_at_the_edge_does_nothing_and_a_finger_that_rests_by_the_button_does_not_hold_it() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(Source::Finger(8), Phase::Down, vec2(4.0, 716.0));
    person.touch(Source::Finger(9), Phase::Down, vec2(1595.0, 600.0));
    assert_eq!(person.courier_commands(), json!([]));
    person.touch(Source::Finger(7), Phase::Down, vec2(1550.0, 400.0));
    person.tap(vec2(1500.0, 620.0));
    assert_eq!(person.courier_commands(), json!(["jump", "jump", "release"]));
}

#[test]
fn a_thumb_that_slides_on_to_the_pad_takes_hold() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(LEFT_THUMB, Phase::Down, CENTRE);
    person.street_button(LEFT_THUMB, Phase::Move, RUN);
    person.street_button(LEFT_THUMB, Phase::Cancel, RUN);
    assert_eq!(person.courier_commands(), json!(["right", "coast"]));
}

#[test]
fn a_pause_lets_go_and_a_thumb_that_is_down_as_the_count_ends_runs_on_until_it_lifts() {
    for lands_after in [0.0, 1.0, 1.45] {
        let mut person = Person::launching(Launch::new(alley()));
        person.street_button(LEFT_THUMB, Phase::Down, RUN);
        person.press::<Play>(GameAction::Pause);
        person.street_button(LEFT_THUMB, Phase::Up, RUN);
        person.press_icon(Part::ICON_PLAY);
        person.wait(lands_after);
        person.street_button(LEFT_THUMB, Phase::Down, RUN);
        person.wait(1.6 - lands_after);
        person.street_button(LEFT_THUMB, Phase::Up, RUN);
        assert_eq!(person.courier_commands(), json!(["right", "let_go", "right", "coast"]), "{lands_after}");
    }
}

#[test]
fn the_keys_run_jump_and_slide_and_up_makes_a_jump_high() {
    let mut person = Person::launching(Launch::new(alley()));
    let [up, right, down] = [Arrow::Up, Arrow::Right, Arrow::Down].map(ThumbKey::Arrow);
    let presses =
        [(right, true), (ThumbKey::Space, true), (ThumbKey::Space, false), (up, true), (ThumbKey::First, true)];
    for (key, is_down) in presses.into_iter().chain([(down, true), (ThumbKey::Second, true), (right, false)]) {
        person.input(Input::ThumbKey { place: 0, key, is_down, time: 0.0 });
    }
    assert_eq!(person.courier_commands(), json!(["right", "jump", "release", "high_jump", "slide", "slide", "coast"]));
}

#[test]
fn a_key_that_repeats_slides_once_and_one_that_is_held_through_a_pause_runs_on() {
    let mut person = Person::launching(Launch::new(alley()));
    let [right, down] = [Arrow::Right, Arrow::Down].map(ThumbKey::Arrow);
    for (key, is_down) in [(right, true), (down, true), (down, true), (down, false)] {
        person.input(Input::ThumbKey { place: 0, key, is_down, time: 0.0 });
    }
    assert_eq!(person.courier_commands(), json!(["right", "slide"]));
    person.key(Key::Back);
    person.key(Key::Back);
    person.wait(2.0);
    let is_running = |person: &mut Person| person.courier_commands().as_array().unwrap().last().unwrap() == "right";
    assert!(is_running(&mut person));

    // A key's lift goes unheard while another window has the focus.
    person.input(Input::Suspend { may_be_killed: false });
    person.input(Input::Resume);
    person.key(Key::Back);
    person.wait(2.0);
    assert!(!is_running(&mut person));
}
