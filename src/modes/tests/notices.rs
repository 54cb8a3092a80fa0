//! Notices cover nothing that has to be read.

use super::layout::overlap;
use super::{Person, wide_and_upright};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::LANGUAGES;
use crate::engine::input::Input;
use crate::modes::MODES;
use crate::shell::goals::Award;
use crate::shell::save::{Location, Trouble};

/// Fills the screen's room for notices, and checks that against the words that were there before.
pub fn assert_nothing_is_covered(person: &mut Person) {
    for language in LANGUAGES {
        person.app().context_mut().notices = Default::default();
        person.input(Input::SystemLanguage(language));
        let words = person.reads();
        person.app().context_mut().notices.report(&Trouble::Newer, language);
        for goal in MODES.iter().flat_map(|mode| mode.info.goals) {
            person.app().context_mut().notices.announce(Award::Goal(goal), language);
        }
        person.wait(0.0);
        let (context, display) = (person.context(), person.context().viewport.display);
        assert!(context.notices.places().count() >= 2, "{display:?}");
        for place in context.notices.places() {
            assert!(context.viewport.safe.contains(place.min) && context.viewport.safe.contains(place.max));
            let [min, max] = [place.min, place.max].map(|corner| person.to_pixels(corner));
            let covered = words.iter().find(|line| overlap(line.1, Rect { min, max }));
            assert!(covered.is_none(), "{covered:?} on {display:?}");
        }
    }
}

#[test]
fn notices_leave_the_titles_names_in_view() {
    for display in wide_and_upright() {
        assert_nothing_is_covered(&mut Person::at_title(display, Location::Nowhere));
    }
}
