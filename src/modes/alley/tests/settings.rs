//! How the settings bear on a race.

use glam::Vec2;
use tempfile::tempdir;

use crate::modes::alley::INFO;
use crate::modes::tests::Person;

#[test]
fn the_left_hand_gets_the_buttons_and_the_arrows_still_point_their_own_ways() {
    let folder = tempdir().unwrap();
    Person::in_the_settings(folder.path()).choose("Left-handed");
    let mut person = Person::in_the_settings(folder.path());
    let commands = [0.07, 0.17, 0.85, 0.95].map(|x| person.tries(INFO.default_board(), Vec2::new(x, 0.87)));
    assert_eq!(commands, ["jump", "slide", "left", "right"]);
}
