//! A hunt, its results and its lesson on every shape of display.

use super::INFO;
use crate::engine::rules::Skill;
use crate::modes::tests::layout::{check_layout, check_lesson_is_clear_of_the_samurai};
use crate::modes::tests::{DISPLAYS, Person};
use crate::shell::launch::{Launch, Player};
use crate::shell::save::Location;

#[test]
fn a_new_round_the_results_and_the_lesson_fit_every_display() {
    for display in DISPLAYS {
        let mut person = Person::at_title(display, Location::Nowhere);
        person
            .app()
            .start(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(INFO.default_board()) })
            .unwrap();
        while !person.sees("Round 12") || !person.sees("Not one got away") {
            person.wait(0.5);
        }
        person.wait(0.55);
        check_layout(&person, "new round");
        person.app().end_game();
        person.wait(8.0);
        check_layout(&person, "flawless");
        person.app().start(Launch { lesson: true, ..Launch::new(INFO.lesson_board()) }).unwrap();
        person.wait(8.0);
        check_layout(&person, "lesson");
    }
}

#[test]
fn the_lesson_never_covers_the_samurai() {
    check_lesson_is_clear_of_the_samurai(&INFO, "Tap the saucer");
}
