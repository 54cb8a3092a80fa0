use super::*;
use crate::engine::input::Key;

#[test]
fn leaving_the_app_is_silent_and_it_comes_back_paused_with_no_jump_in_time() {
    let mut person = Person::running("classic");
    person.wait_until(2.5);
    person.app().set_suspended(true);
    person.wait(0.1);
    person.heard.clear();
    person.wait(60.0);
    assert!(person.heard.is_empty() && person.app().pace() == Pace::Still);

    person.app().set_suspended(false);
    person.wait(5.0);
    assert!(person.screen() == Screen::Paused);
    person.press(Action::Resume);
    person.wait(1.4);
    assert!(person.sees("1") && person.game_time() == 2.5);
    person.wait(0.1 + FIRST_PACKS[0] - 2.5);
    person.tap(CENTRE);
    person.wait(0.1);
    assert_eq!(person.story(), ["swing", "great"]);
}

#[test]
fn menu_music_stops_in_the_background() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.wait(2.0);
    assert!(person.heard.drain(..).any(|cue| matches!(cue, Cue::Music(_))));
    person.app().set_suspended(true);
    person.wait(10.0);
    assert!(person.heard.is_empty());
}

#[test]
fn back_closes_one_thing_at_a_time_and_leaves_only_from_the_title() {
    let mut person = Person::running("classic");
    let back_to = |person: &mut Person, screen| {
        assert!(!person.app().take_wish_to_quit());
        person.key(Key::Back);
        person.wait(1.0);
        assert!(person.screen() == screen);
    };
    person.tap(CENTRE);
    person.wait(1.0);
    back_to(&mut person, Screen::Paused);
    person.press(Action::Open(Screen::Settings));
    back_to(&mut person, Screen::Paused);
    person.key(Key::Back);
    back_to(&mut person, Screen::Paused);
    assert_eq!(person.game_time(), 1.0);

    person.press(Action::EndRun);
    person.wait(1.0);
    person.press(Action::Open(Screen::Scores(board("classic"))));
    back_to(&mut person, Screen::Results);
    back_to(&mut person, Screen::Choice(&MODES[0]));
    back_to(&mut person, Screen::Title);
    person.key(Key::Back);
    assert!(person.app().take_wish_to_quit());
    assert_eq!(person.scores("classic").len(), 1);
}

#[test]
fn closing_the_window_in_mid_run_keeps_the_score() {
    let mut person = Person::running("classic");
    person.wait_until(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.5);
    person.app().end_run();
    assert_eq!(person.scores("classic"), [4]);
}

#[test]
fn the_run_goes_on_through_a_change_of_shape_and_the_pause_button_moves_with_it() {
    let mut person = Person::running("classic");
    let old_button = person.point_on(Action::Pause, 0.5, 0.5);
    person.wait(2.0);
    person.app().resize(Display { size: uvec2(2200, 1800), density: 2.6, insets: [0.0; 4] });
    person.wait_until(FIRST_PACKS[0]);
    person.tap(old_button);
    person.wait(0.1);
    assert_eq!(person.story(), ["swing", "great"]);
    person.press(Action::Pause);
    assert!(person.screen() == Screen::Paused);
}

#[test]
fn turning_the_phone_either_way_pauses_every_mode_and_a_count_in() {
    for mode in &MODES {
        let mut person = Person::launching(Launch::new(mode.default_board()));
        person.wait(1.0);
        for size in [uvec2(720, 1600), PHONE.size] {
            person.app().resize(Display { size, ..PHONE });
            person.wait(5.0);
            assert!(person.screen() == Screen::Paused && person.game_time() == 1.0, "{}", mode.name);
            person.press(Action::Resume);
        }
    }
}

#[test]
fn a_run_that_was_chosen_just_before_leaving_waits_to_be_resumed() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.app().show(Screen::Choice(&MODES[0]));
    person.press(Action::Start(board("classic")));
    person.app().set_suspended(true);
    person.wait(20.0);
    assert!(person.screen() == Screen::Paused && person.game_time() == 0.0);
}

#[test]
fn a_pack_that_was_paused_at_the_ring_can_be_cut_as_the_count_ends() {
    let mut person = Person::running("classic");
    person.wait_until(FIRST_PACKS[0] - 0.02);
    person.key(Key::Back);
    person.press(Action::Resume);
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
    person.press(Action::Pause);
    person.wait(0.3);
    person.press(Action::EndRun);
    assert!(person.screen() == Screen::Paused);
}

#[test]
fn a_shrunken_control_still_answers_over_48_dp() {
    let mut person = Person::running("classic");
    person.app().resize(Display { size: uvec2(1080, 2400), density: 3.0, insets: [0.0; 4] });
    person.press(Action::Resume);
    person.wait(1.6);
    let centre = person.point_on(Action::Pause, 0.5, 0.5);
    for (dp, screen) in [(25.0, Screen::Playing), (23.5, Screen::Paused)] {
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
    person.press(Action::Pause);
    person.choose("Restart");
    assert!(person.screen() == Screen::Paused);
    person.choose("Restart");
    assert!(person.screen() == Screen::Playing && person.game_time() < 1.1 && person.scores("classic") == [4]);
}
