//! The best times offer the ghosts that are those very runs.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::engine::graphics::art::Part;
use crate::engine::input::{Arrow, PadKey};
use crate::modes::alley::INFO;
use crate::modes::alley::race::Race;
use crate::modes::tests::keys::set_key;
use crate::modes::tests::{PHONE, Person, on_disk};
use crate::shell::button::Look;
use crate::shell::launch::Launch;

const GHOST: &str = include_str!("../../../../tests/fixtures/replay-1-alley-classic.json");

/// Each level that can be watched is a button that the screen draws itself.
fn ghosts_on_offer(person: &Person) -> usize {
    person.buttons().iter().filter(|(_, look)| matches!(look, Look::Custom)).count()
}

/// Runs a bare street that stands in for the first level, with a stop of this long, and waits for the results.
fn run_a_short_street(person: &mut Person, dawdle: f64) {
    let street = "....@...............!.*.*.*...G.....";
    let map = [street, &"#".repeat(street.len())];
    let level =
        json!({ "version": 1, "mode": "alley", "name": "", "gold": 4, "silver": 6, "sections": [{ "map": map }] });
    let race = Race::of(serde_json::from_value(level).unwrap(), Some(1));
    person.app().start(Launch::new(INFO.default_board()).with_setup(race)).unwrap();
    for (is_down, seconds) in [(true, 0.5), (false, dawdle), (true, 4.0), (false, 5.0)] {
        set_key(person, (0, PadKey::Arrow(Arrow::Right)), is_down);
        person.wait(seconds);
    }
}

#[test]
fn a_race_offers_the_ghost_of_each_level() {
    let folder = tempdir().unwrap();
    let ghost: serde_json::Value = serde_json::from_str(GHOST).unwrap();
    let finish = serde_json::json!({"milliseconds": ghost["result"]["milliseconds"], "letters": 3});
    let profile = serde_json::json!({"version": 3, "modes": {"alley": {"finishes": {"1": finish, "2": finish}}}});
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    fs::write(folder.path().join("alley-1.ghost.json"), GHOST).unwrap();
    fs::write(folder.path().join("alley-2.ghost.json"), "{").unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.open_scores(INFO.default_board());
    assert_eq!(ghosts_on_offer(&person), 1);
    person.choose("1. First Post");
    assert_eq!(person.headless.play_out().tally.counts["letters"], 3);
}

#[test]
fn a_slower_ghost_that_took_a_damaged_ones_place_is_not_offered_as_the_best_time() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    for (dawdle, is_offered) in [(0.0, true), (2.0, false)] {
        run_a_short_street(&mut person, dawdle);
        person.press_icon(Part::ICON_SCORES);
        assert_eq!(ghosts_on_offer(&person) > 0, is_offered);
        fs::write(folder.path().join("alley-1.ghost.json"), "{").unwrap();
    }
}
