//! Each of the mode's screens fits any shape of display.

use super::*;
use crate::engine::rules::Skill;
use crate::modes::tests::DISPLAYS;
use crate::modes::tests::layout::check_layout;
use crate::shell::launch::Player;
use crate::shell::save::Location;

#[test]
fn the_menu_the_boons_the_advice_and_the_results_fit_every_display() {
    for display in DISPLAYS {
        let mut person = Person::at_title(display, Location::On(with_a_waiting_climb(), "data".into()));
        person.press_icon(INFO.picture);
        check_layout(&person, "the choice of hero");
        person.choose("Continue");
        person.wait_for_words("Choose a boon");
        person.wait(2.0);
        check_layout(&person, "the boons");
        person.key(Key::Back);
        check_layout(&person, "pause");
        for (stage, words) in [(1, "Drag anywhere"), (5, "Lure his charge")] {
            person.app().start(Launch { lesson: true, ..stage_alone("samurai", stage) }).unwrap();
            person.wait_for_words(words);
            check_layout(&person, words);
        }
        person.app().start(Launch { player: Player::Bot(Skill::Perfect), ..stage_alone("archer", 5) }).unwrap();
        person.headless.play_out();
        person.wait(5.0);
        check_layout(&person, "the keep's results");
    }
}
