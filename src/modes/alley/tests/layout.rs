//! The layout of every screen of the mode.

use super::*;
use crate::modes::tests::layout::check_layout;

fn check_each_screen(display: Display) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE).unwrap();
    let mut person = Person::choosing_a_level(display, folder.path());
    check_layout(&person, "level choice");
    person.open_best_times();
    check_layout(&person, "best times");
    for (dawdle, name) in [(0.0, "delivered"), (1.0, "delivered late")] {
        person.app().start(short_street()).unwrap();
        person.deliver(dawdle);
        check_layout(&person, name);
    }
    // Between them these have the longest hints.
    for level in [1, 3] {
        let race = Launch::new(alley()).with_setup(Race::built_in(level));
        person.app().start(Launch { lesson: true, player: Player::Bot(Skill::Perfect), ..race }).unwrap();
        for _ in 0..10 {
            person.wait(2.0);
            check_layout(&person, "street");
        }
    }
}

#[test]
fn every_screen_fits_every_display() {
    DISPLAYS.into_iter().for_each(check_each_screen);
}
