//! Pauses, the background, and changes to the display.

use glam::{Vec2, uvec2};

use super::{FIRST_PACKS, INFO, board};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Input, Key};
use crate::modes::tests::{CENTRE, PHONE, Person};
use crate::shell::save::Location;
use crate::shell::screen::Pace;
use crate::shell::screens::game_action::GameAction;
use crate::shell::screens::play::Play;

#[test]
fn leaving_the_app_is_silent_and_it_comes_back_paused_with_no_jump_in_time() {
    let mut person = Person::running("classic");
    person.wait_until(2.5);
    person.input(Input::Suspend { may_be_killed: false });
    person.wait(0.1);
    person.heard.clear();
    person.wait(60.0);
    assert!(person.heard.is_empty() && person.app().pace() == Pace::Still);

    person.input(Input::Resume);
    person.wait(5.0);
    assert!(person.screen() == "Pause");
    person.press_icon(Part::ICON_PLAY);
    person.wait(1.4);
    assert!(person.sees("1") && person.game_time() == 2.5);
    person.wait(0.1 + FIRST_PACKS[0] - 2.5);
    person.tap(CENTRE);
    person.wait(0.1);
    assert_eq!(person.story(), ["swing", "great"]);
}

#[test]
fn back_closes_one_thing_at_a_time_and_leaves_only_from_the_title() {
    let mut person = Person::running("classic");
    let back_to = |person: &mut Person, screen| {
        assert!(!person.app().take_quit_request());
        person.key(Key::Back);
        person.wait(1.0);
        assert!(person.screen() == screen);
    };
    person.tap(CENTRE);
    person.wait(1.0);
    back_to(&mut person, "Pause");
    person.press_icon(Part::ICON_SETTINGS);
    back_to(&mut person, "Pause");
    person.key(Key::Back);
    back_to(&mut person, "Pause");
    assert_eq!(person.game_time(), 1.0);

    person.press_icon(Part::ICON_FLAG);
    person.wait(1.0);
    person.press_icon(Part::ICON_SCORES);
    back_to(&mut person, "Results");
    back_to(&mut person, "RuleChoice");
    back_to(&mut person, "Title");
    person.key(Key::Back);
    assert!(person.app().take_quit_request());
    assert_eq!(person.scores(board("classic")).len(), 1);
}

#[test]
fn closing_the_window_in_mid_run_keeps_the_score() {
    let mut person = Person::running("classic");
    person.wait_until(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.5);
    person.input(Input::Close);
    assert_eq!(person.scores(board("classic")), [4]);
}

#[test]
fn the_run_goes_on_through_a_change_of_shape_and_the_pause_button_moves_with_it() {
    let mut person = Person::running("classic");
    let old_button = person.point_on::<Play>(GameAction::Pause, 0.5, 0.5);
    person.wait(2.0);
    person.input(Input::Resize(Display { size: uvec2(2200, 1800), density: 2.6, insets: [0.0; 4] }));
    person.wait_until(FIRST_PACKS[0]);
    person.tap(old_button);
    person.wait(0.1);
    assert_eq!(person.story(), ["swing", "great"]);
    person.press::<Play>(GameAction::Pause);
    assert!(person.screen() == "Pause");
}

#[test]
fn a_run_that_was_chosen_just_before_leaving_waits_to_be_resumed() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.open_menu(&INFO);
    person.press_icon(board("classic").rule_set().picture);
    person.input(Input::Suspend { may_be_killed: false });
    person.wait(20.0);
    assert!(person.screen() == "Pause" && person.game_time() == 0.0);
}

#[test]
fn a_pack_that_was_paused_at_the_ring_can_be_cut_as_the_count_ends() {
    let mut person = Person::running("classic");
    person.wait_until(FIRST_PACKS[0] - 0.02);
    person.key(Key::Back);
    person.press_icon(Part::ICON_PLAY);
    for wait in [0.5, 0.94] {
        person.wait(wait);
        person.tap(CENTRE);
    }
    person.wait(0.5);
    assert_eq!(person.story(), ["swing", "great"]);
}

#[test]
fn a_tap_straight_after_a_pause_does_not_end_the_run() {
    let mut person = Person::running("classic");
    person.wait(1.0);
    person.press::<Play>(GameAction::Pause);
    person.wait(0.3);
    person.press_icon(Part::ICON_FLAG);
    assert!(person.screen() == "Pause");
}

#[test]
fn a_shrunken_button_still_answers_over_48_dp() {
    let mut person = Person::running("classic");
    person.input(Input::Resize(Display { size: uvec2(1080, 810), density: 3.0, insets: [0.0; 4] }));
    let centre = person.point_on::<Play>(GameAction::Pause, 0.5, 0.5);
    for (dp, screen) in [(25.0, "Play"), (23.5, "Pause")] {
        person.tap(centre - Vec2::X * dp * 3.0);
        assert!(person.screen() == screen);
    }
}

#[test]
fn restart_in_a_paused_run_keeps_its_score_but_a_stray_tap_does_not_press_it() {
    let mut person = Person::running("classic");
    person.wait_until(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.5);
    person.press::<Play>(GameAction::Pause);
    person.choose("Restart");
    assert!(person.screen() == "Pause");
    person.choose("Restart");
    assert!(person.is_in_play() && person.game_time() < 1.1 && person.scores(board("classic")) == [4]);
}
