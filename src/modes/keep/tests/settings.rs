//! How the settings bear on a climb.

use glam::Vec2;
use tempfile::tempdir;

use crate::engine::input::Input;
use crate::modes::keep::INFO;
use crate::modes::tests::Person;
use crate::shell::screens::dial::Dial;

#[test]
fn the_left_hand_gets_the_buttons() {
    let folder = tempdir().unwrap();
    let attack = Person::in_the_settings(folder.path()).tries(INFO.default_board(), Vec2::new(0.93, 0.86));
    Person::in_the_settings(folder.path()).choose("Left-handed");
    let mut person = Person::in_the_settings(folder.path());
    assert_eq!(person.tries(INFO.default_board(), Vec2::new(0.07, 0.86)), attack);
}

#[test]
fn a_game_that_was_slowed_before_it_was_left_is_still_marked() {
    let folder = tempdir().unwrap();
    let mut person = Person::in_the_settings(folder.path());
    person.set_dial(Dial::Speed, 0.15);
    person.tries(INFO.default_board(), Vec2::new(0.93, 0.86));
    person.input(Input::Close);
    let mut person = Person::in_the_settings(folder.path());
    person.set_dial(Dial::Speed, 1.0);
    person.open_menu(&INFO);
    person.choose("Continue");
    person.app().end_game();
    assert_eq!(INFO.default_board().scores(person.profile()).top[0].speed.percentage(), 50);
}
