//! The town waits for the courier's first move.

use super::*;

#[test]
fn nothing_in_any_level_moves_before_the_clock_does() {
    for level in 1..=AlleyMode::LEVELS.count {
        let stories = [0.5, 7.3].map(|dawdle| {
            let mut person = Person::launching(Launch::new(alley()).with_setup(Race::built_in(level)));
            person.wait(dawdle);
            assert!(person.story().is_empty() && person.sees("0:00.00"), "level {level}");
            person.street_button(LEFT_THUMB, Phase::Down, RUN);
            person.wait(4.0);
            person.story()
        });
        assert_eq!(stories[0], stories[1], "level {level}");
    }
}

#[test]
fn a_boat_and_a_thrower_beside_the_start_wait_for_him_too() {
    let map = ["@..|.t.|...........***G", "#########bbb______#####"];
    let mut person = Person::launching(race_on(json!([{ "map": map }]), None));
    person.wait(0.5);
    let moored = person.finds(&[Part::TOWN_BOAT])[0].translation;
    person.wait(2.0);
    assert!(person.finds(&[Part::TOWN_BOAT])[0].translation.distance(moored) < 1.0 && person.story().is_empty());
}

#[test]
fn a_ghost_from_before_the_skeletons_waited_is_raced_in_step() {
    let folder = tempdir().unwrap();
    assert!(!GHOST.contains("still_start"));
    fs::write(folder.path().join("alley-1.ghost.json"), GHOST).unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.app().start(Launch::new(alley())).unwrap();
    person.wait(3.0);
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(1.0);
    assert!((person.couriers()[0] - person.couriers()[1]).abs() < 10.0, "{:?}", person.couriers());
}
