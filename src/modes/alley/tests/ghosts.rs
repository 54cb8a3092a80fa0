//! The best run of a level is stored, and raced against.

use super::*;

#[test]
fn the_best_time_its_medal_and_its_ghost_are_kept_and_only_a_quicker_run_replaces_them() {
    let folder = tempdir().unwrap();
    let ghost = || fs::read(folder.path().join("alley-1.ghost.json")).unwrap();
    let mut person = Person::on_the_short_street(folder.path());
    assert_eq!(person.couriers().len(), 1);
    person.deliver(2.0);
    let (silver, first_ghost) = (person.first_level_record(), ghost());
    assert!(person.sees("New best!") && person.sees("All letters") && silver.1 == Some(2));

    person.press_icon(Part::ICON_RETRY);
    person.deliver(4.0);
    assert!(!person.sees("New best!") && person.sees("Best 0:04."));
    assert!(person.first_level_record() == silver && ghost() == first_ghost);

    // The ghost waits for his first move, and then stops where he did.
    let mut person = Person::on_the_short_street(folder.path());
    person.wait(3.0);
    assert_eq!(person.couriers()[0], person.couriers()[1]);
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(2.0);
    assert!(person.couriers()[1] - person.couriers()[0] > 600.0 && person.sees("-1.9"), "{:?}", person.reads());
    person.wait(6.0);
    assert!(person.sees("New best!") && person.first_level_record().1 == Some(3) && ghost() != first_ghost);
    person.choose("Levels");
    person.choose("Night Market");
    person.choose("Two thumbs");
    assert!(person.screen() == "Play");
}

#[test]
fn a_damaged_ghost_costs_a_notice_and_is_set_aside_by_the_next() {
    for damaged in [&GHOST[..900], &GHOST.replace("\"jump\"", "\"fly\"")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("alley-1.ghost.json"), damaged).unwrap();
        let mut person = Person::on_the_short_street(folder.path());
        person.wait(0.5);
        assert!(person.sees("ghost cannot be read") && person.couriers().len() == 1);
        person.deliver(0.0);
        assert_eq!(fs::read_to_string(folder.path().join("alley-1.ghost.damaged-1.json")).unwrap(), damaged);
        assert_eq!(Person::on_the_short_street(folder.path()).couriers().len(), 2);
    }
}

#[test]
fn a_slower_run_leaves_the_ghost_alone_even_if_the_profile_has_forgotten_its_time() {
    let folder = tempdir().unwrap();
    let ghost = || fs::read(folder.path().join("alley-1.ghost.json")).unwrap();
    Person::on_the_short_street(folder.path()).deliver(0.0);
    let quickest = ghost();
    fs::write(folder.path().join("profile.json"), r#"{"version": 99}"#).unwrap();
    Person::on_the_short_street(folder.path()).deliver(2.0);
    assert!(ghost() == quickest);
}

#[test]
fn the_third_profile_format_and_a_ghost_open_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE).unwrap();
    fs::write(folder.path().join("alley-1.ghost.json"), GHOST).unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    assert!(person.finds(&[Part::MEDAL_GOLD]).len() == 1 && person.sees("0:52."));
    assert_eq!(person.finds(&[Part::ICON_SPEED]).len(), 1);
    person.choose("First Post");
    person.choose("Two thumbs");
    person.wait(2.0);
    assert!(person.couriers().len() == 2 && !person.sees("Hold the arrow"));
}
