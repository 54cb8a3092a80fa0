//! Which letters the menus show as found.

use super::*;
use crate::engine::render::Ink;

impl Person {
    /// Which of the letters on the screen are drawn in their own colours, from the left.
    fn lit_letters(&self) -> Vec<bool> {
        let inks = self.look(self.context().language, |canvas| Some(canvas.inks));
        inks.into_iter().filter(|&(part, _)| part == Part::ICON_LETTER).map(|(_, ink)| ink == Ink::AS_DRAWN).collect()
    }
}

/// Only the letters in the lower row are on his way.
fn street_with(upper: &str, lower: &str) -> Launch {
    let blank = ".".repeat(lower.len());
    let map = [upper, &blank, &blank, lower, &"#".repeat(lower.len())];
    race_on(json!([{ "map": map }]), Some(1))
}

#[test]
fn the_letters_that_light_are_those_of_the_run_that_found_most() {
    let folder = tempdir().unwrap();
    for (upper, lower) in [("..*......", "@...*.*.G"), ("....*.*..", "@.*.....G")] {
        let mut person = Person::at_title(PHONE, on_disk(folder.path()));
        person.app().start(street_with(upper, lower)).unwrap();
        person.deliver(0.0);
        let mut person = Person::choosing_a_level(PHONE, folder.path());
        assert_eq!(person.lit_letters(), [false, true, true]);
        person.open_best_times();
        assert_eq!(person.lit_letters(), [false, true, true]);
    }
}

#[test]
fn an_older_profile_shows_how_many_were_found_and_does_not_guess_which() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE.replace("\"letters\": 3", "\"letters\": 2")).unwrap();
    let person = Person::choosing_a_level(PHONE, folder.path());
    assert!(person.sees("2/3") && person.lit_letters() == [true]);
}
