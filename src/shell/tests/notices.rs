//! Notices cover nothing that has to be read.

use super::layout::{DISPLAYS, overlap};
use super::*;
use crate::engine::graphics::strings::LANGUAGES;
use crate::engine::input::Key;
use crate::shell::goals::{GOALS, Tidings};
use crate::shell::save::Trouble;

/// Fills the screen's room for notices, and checks that against the words that were there before.
fn assert_nothing_is_covered(person: &mut Person) {
    for language in LANGUAGES {
        person.app().notices = Default::default();
        person.app().speak(language);
        let words = person.reads();
        person.app().notices.report(&Trouble::Newer, language);
        GOALS.iter().for_each(|goal| person.app().notices.announce(Tidings::Goal(goal), language));
        person.wait(0.0);
        let (app, display) = (&person.headless.app, person.headless.app.display());
        assert!(app.notices.places().count() >= 2, "{display:?}");
        for place in app.notices.places() {
            assert!(app.viewport.safe.contains(place.min) && app.viewport.safe.contains(place.max));
            let [min, max] = [place.min, place.max].map(|corner| app.viewport.ui_to_pixels().transform_point2(corner));
            let covered = words.iter().find(|line| overlap(line.1, Rect { min, max }));
            assert!(covered.is_none(), "{covered:?} on {display:?}");
        }
    }
}

#[test]
fn they_leave_the_titles_names_and_the_results_plot_in_view() {
    for display in DISPLAYS {
        let mut person = Person::at_title(display, Store::in_memory());
        assert_nothing_is_covered(&mut person);
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.wait(FIRST_PACKS[0]);
        person.key(Key::Confirm);
        person.wait(10.0);
        assert!(person.sees("早") && person.screen() == Screen::Results);
        assert_nothing_is_covered(&mut person);
    }
}
