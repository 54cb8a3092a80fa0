//! The layout of every screen of the mode.

use super::*;
use crate::modes::alley::menus::{ControlsChoice, Morning};
use crate::modes::tests::layout::check_layout;
use crate::shell::screen::boxed;

fn check_each_screen(display: Display) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE).unwrap();
    let mut person = Person::choosing_a_level(display, folder.path());
    check_layout(&person, "level choice");
    person.press_icon(Part::ICON_NEXT);
    check_layout(&person, "second page");
    person.press_icon(Part::ICON_PHONE);
    check_layout(&person, "controls");
    person.app().open([boxed(ControlsChoice { then: Some(()) })]);
    check_layout(&person, "offer of one thumb");
    person.app().open([boxed(Morning::default())]);
    check_layout(&person, "ending");
    person.open_best_times();
    check_layout(&person, "best times");
    person.choose("Levels 1-6");
    check_layout(&person, "second page of best times");
    for (dawdle, name) in [(0.0, "delivered"), (1.0, "delivered late")] {
        person.app().start(short_street()).unwrap();
        person.deliver(dawdle);
        check_layout(&person, name);
    }
    // Between them these have the longest hints.
    for (level, bot) in [(1, Skill::Perfect), (3, Skill::Perfect), (7, Skill::Novice)] {
        let race = Launch::new(alley()).with_setup(Race::built_in(level));
        person.app().start(Launch { lesson: true, player: Player::Bot(bot), ..race }).unwrap();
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
