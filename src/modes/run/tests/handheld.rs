//! What only a phone asks of the app.

use tempfile::tempdir;

use super::{FIRST_PACKS, board};
use crate::engine::graphics::art::Part;
use crate::engine::input::{Haptic, Input, Key};
use crate::modes::tests::{CENTRE, PHONE, Person, on_disk, stored_profile};
use crate::shell::launch::Launch;
use crate::shell::save::Location;
use crate::shell::screens::settings;
use crate::shell::screens::settings::SettingsMenu;

fn after_one_cut(storage: Location) -> Person {
    let mut person = Person::at_title(PHONE, storage);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait_until(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.1);
    person
}

/// Brings the app to the front, resumes the run and waits out the count-in.
fn come_back(person: &mut Person) {
    person.input(Input::Resume);
    person.press_icon(Part::ICON_PLAY);
    person.wait(1.5);
}

#[test]
fn a_cut_and_a_collision_are_each_felt_once() {
    let mut person = after_one_cut(Location::Nowhere);
    assert_eq!([person.app().take_haptic(), person.app().take_haptic()], [Some(Haptic::Firm), None]);
    person.wait(5.0);
    assert_eq!(person.app().take_haptic(), Some(Haptic::Heavy));
}

#[test]
fn the_setting_stills_the_phone_and_is_felt_as_it_is_turned_on() {
    let mut person = after_one_cut(Location::Nowhere);
    person.key(Key::Back);
    person.press_icon(Part::ICON_SETTINGS);
    for felt in [None, Some(Haptic::Firm)] {
        person.press::<SettingsMenu>(settings::Action::Haptics);
        assert_eq!(person.app().take_haptic(), felt);
        assert_eq!(person.profile().settings.haptics, felt.is_some());
    }
}

#[test]
fn a_run_that_went_to_the_background_is_scored_once_whether_or_not_it_was_killed_there() {
    for is_killed in [true, false] {
        let folder = tempdir().unwrap();
        let storage = || on_disk(folder.path());
        let mut person = after_one_cut(storage());
        person.input(Input::Suspend { may_be_killed: true });
        if !is_killed {
            come_back(&mut person);
            person.wait(5.0);
            person.input(Input::Suspend { may_be_killed: true });
        }
        for is_told in [is_killed, false] {
            let mut restarted = Person::at_title(PHONE, storage());
            restarted.wait(0.1);
            assert_eq!((restarted.scores(board("classic")), restarted.sees("cut short")), (vec![4], is_told));
        }
    }
}

#[test]
fn a_run_that_was_hidden_while_the_game_opened_in_another_tab_is_scored_once() {
    for is_hidden_again in [false, true] {
        let folder = tempdir().unwrap();
        let storage = || on_disk(folder.path());
        let mut person = after_one_cut(storage());
        person.input(Input::Suspend { may_be_killed: true });
        assert_eq!(Person::at_title(PHONE, storage()).scores(board("classic")), [4]);
        come_back(&mut person);
        person.wait(FIRST_PACKS[1] - person.game_time());
        person.tap(CENTRE);
        person.wait(0.1);
        if is_hidden_again {
            person.input(Input::Suspend { may_be_killed: true });
            come_back(&mut person);
        }
        person.wait(5.0);

        let tally = person.app().result().unwrap().tally.clone();
        assert!(tally.score > 4);
        assert_eq!(Person::at_title(PHONE, storage()).scores(board("classic")), [tally.score]);
        let progress = stored_profile(folder.path()).mode("run").clone();
        assert_eq!((progress.boards["classic"].runs, progress.totals["kills"]), (1, tally.counts["kills"]));
    }
}

#[test]
fn runs_that_are_hidden_in_three_tabs_are_each_scored_once() {
    let folder = tempdir().unwrap();
    let storage = || on_disk(folder.path());
    let mut tabs = [(); 3].map(|()| after_one_cut(storage()));
    tabs.iter_mut().for_each(|tab| tab.input(Input::Suspend { may_be_killed: true }));
    // The last is never seen again.
    for tab in &mut tabs[..2] {
        come_back(tab);
        tab.wait(5.0);
    }
    assert_eq!(Person::at_title(PHONE, storage()).scores(board("classic")), [4; 3]);
}
