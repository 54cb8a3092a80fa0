//! What only a phone asks of the app.

use super::*;
use crate::engine::input::Key;
use crate::shell::view::Haptic;

fn after_one_cut(store: Store) -> Person {
    let mut person = Person::at_title(PHONE, store);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait_until(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.1);
    person
}

#[test]
fn a_cut_and_a_collision_are_each_felt_once() {
    let mut person = after_one_cut(Store::in_memory());
    assert_eq!([person.app().take_haptic(), person.app().take_haptic()], [Some(Haptic::Firm), None]);
    person.wait(5.0);
    assert_eq!(person.app().take_haptic(), Some(Haptic::Heavy));
}

#[test]
fn the_setting_stills_the_phone_and_is_felt_as_it_is_turned_on() {
    let mut person = after_one_cut(Store::in_memory());
    person.key(Key::Back);
    person.press(Action::Open(Screen::Settings));
    for felt in [None, Some(Haptic::Firm)] {
        person.press(Action::Prefer(Preference::Haptics));
        assert_eq!(person.app().take_haptic(), felt);
        assert_eq!(person.app().store.profile().settings.haptics, felt.is_some());
    }
}

#[test]
fn a_run_that_went_to_the_background_is_scored_once_whether_or_not_it_was_killed_there() {
    for is_killed in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let store = || Store::open(folder.path().into());
        let mut person = after_one_cut(store());
        person.app().safeguard_run();
        if !is_killed {
            person.wait(5.0);
            person.app().safeguard_run();
        }
        for is_told in [is_killed, false] {
            let mut restarted = Person::at_title(PHONE, store());
            restarted.wait(0.1);
            assert_eq!((restarted.scores("classic"), restarted.sees("cut short")), (vec![4], is_told));
        }
    }
}

#[test]
fn a_run_that_was_hidden_while_the_game_opened_in_another_tab_is_scored_once() {
    for is_hidden_again in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let store = || Store::open(folder.path().into());
        let mut person = after_one_cut(store());
        person.app().safeguard_run();
        assert_eq!(Person::at_title(PHONE, store()).scores("classic"), [4]);
        person.wait_until(FIRST_PACKS[1]);
        person.tap(CENTRE);
        person.wait(0.1);
        if is_hidden_again {
            person.app().safeguard_run();
        }
        person.wait(5.0);

        let tally = person.app().verdict().unwrap().tally.clone();
        assert!(tally.score > 4);
        assert_eq!(Person::at_title(PHONE, store()).scores("classic"), [tally.score]);
        let progress = store().profile().progress("run").clone();
        assert_eq!((progress.boards["classic"].runs, progress.totals["kills"]), (1, tally.counts["kills"]));
    }
}

#[test]
fn runs_that_are_hidden_in_three_tabs_are_each_scored_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::open(folder.path().into());
    let mut tabs = [(); 3].map(|()| after_one_cut(store()));
    tabs.iter_mut().for_each(|tab| tab.app().safeguard_run());
    // The last is never seen again.
    tabs[..2].iter_mut().for_each(|tab| tab.wait(5.0));
    assert_eq!(Person::at_title(PHONE, store()).scores("classic"), [4; 3]);
}
