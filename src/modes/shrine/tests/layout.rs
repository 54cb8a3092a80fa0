//! The layout of every screen of the mode.

use super::*;
use crate::modes::shrine::ShrineMode;
use crate::modes::tests::layout::check_layout;
use crate::shell::mode::Mode;

fn check_each_screen(display: Display) {
    let mut long = ford();
    long["name"] = json!("W".repeat(80));
    let folder = folder_with(&[
        ("dry.json", dry()),
        ("long.json", long.to_string()),
        ("broken.json", "{\"version\": 1, \"nam".into()),
    ]);
    fs::write(folder.path().join("profile.json"), include_str!("../../../../tests/fixtures/profile-2.json")).unwrap();
    fs::write(folder.path().join("shrine.resume.json"), resuming::STORED_GAME).unwrap();
    let mut person = Person::at_title(display, on_disk(folder.path()));
    let visits: [(&str, &[&str]); 9] = [
        ("map", &["Cherry Road", "Trial", "Endless"]),
        ("map", &["The Ford", "Restart"]),
        ("levels", &["Dry"]),
        ("upgrades", &[]),
        ("bestiary", &[]),
        ("levels", &["broken.json"]),
        ("levels", &["WWW", "Delete"]),
        ("levels", &["Cherry Road", "Edit a copy"]),
        ("editor", &["Routes", "Delete", "Rounds", "Level"]),
    ];
    for (name, choices) in visits {
        let named = ShrineMode::NAMED_SCREENS.iter().find(|screen| screen.0 == name);
        let screens = named.map(|(_, open)| open(person.context())).unwrap_or_default();
        person.app().open([ShrineMode::menu(ShrineMode::INFO.default_board())].into_iter().chain(screens));
        check_layout(&person, name);
        for words in choices {
            person.choose(words);
            check_layout(&person, words);
        }
    }
    person.app().start(Launch { lesson: true, ..Launch::new(shrine()) }).unwrap();
    person.wait(1.0);
    check_layout(&person, "the shrine's lesson");
    person.app().start(Launch::new(shrine())).unwrap();
    person.tap_cell(PLOT);
    person.tap_words(ARCHER);
    check_layout(&person, "a ring and its card");
    person.input(Input::Covered);
    check_layout(&person, "pause");
    person.app().end_game();
    person.wait(4.0);
    check_layout(&person, "a level's results");
}

#[test]
fn every_screen_fits_every_display() {
    DISPLAYS.into_iter().for_each(check_each_screen);
}
