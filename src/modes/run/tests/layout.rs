//! A run, its results and its lesson on every shape of display.

use super::{FIRST_PACKS, INFO, board};
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::rules::Skill;
use crate::engine::sim::Seed;
use crate::modes::tests::layout::{check_layout, check_lesson_is_clear_of_the_samurai, check_notices_of_trouble};
use crate::modes::tests::notices::assert_nothing_is_covered;
use crate::modes::tests::{Person, wide_and_upright};
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::save::Location;

#[test]
fn a_run_its_pause_and_its_results_fit_every_display() {
    for display in wide_and_upright() {
        let mut person = Person::at_title(display, Location::Nowhere);
        person
            .app()
            .start(Launch {
                player: Player::Bot(Skill::Perfect),
                seed: SeedChoice::Chosen(Seed(1)),
                ..Launch::new(board("classic"))
            })
            .unwrap();
        person.wait(86.0);
        check_layout(&person, "game");
        person.key(Key::Back);
        check_layout(&person, "pause");
        person.key(Key::Confirm);
        person.wait(12.0);
        check_layout(&person, "results");

        person.app().start(Launch::new(board("festival"))).unwrap();
        person.wait(FIRST_PACKS[0]);
        person.key(Key::Confirm);
        person.wait(0.4);
        check_layout(&person, "grade");
        person.wait(95.0);
        check_layout(&person, "new best");
        person.press_icon(Part::ICON_SCORES);
        check_layout(&person, "scores over a game");
        person.key(Key::Back);
        check_notices_of_trouble(&mut person);
    }
}

#[test]
fn notices_leave_the_results_plot_in_view() {
    for display in wide_and_upright() {
        let mut person = Person::at_title(display, Location::Nowhere);
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.wait(FIRST_PACKS[0]);
        person.key(Key::Confirm);
        person.wait(10.0);
        assert!(person.sees("Early") && person.screen() == "Results");
        assert_nothing_is_covered(&mut person);
    }
}

#[test]
fn the_lesson_never_covers_the_samurai() {
    check_lesson_is_clear_of_the_samurai(&INFO, "Tap as the oni");
}
