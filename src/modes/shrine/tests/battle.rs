//! Touches on the field.

use glam::vec2;

use super::*;
use crate::shell::screen::Pace;

#[test]
fn a_tower_is_shown_at_one_tap_and_built_upgraded_or_sold_at_the_next() {
    let mut person = Person::defending(ford());
    person.tap_cell(PLOT);
    person.tap_words(ARCHER);
    assert!(person.sees("Quick arrows") && person.sees("Range") && person.story().is_empty());
    person.tap_words(ARCHER);
    assert!(person.story() == ["build"] && person.sees("440") && !person.sees("Range"));

    for (price, shown, event) in [("80", "2.3 > 2.5", "upgrade"), ("+140", "Tap again", "sell")] {
        person.tap_cell(PLOT);
        person.tap_words(price);
        assert!(person.sees(shown) && person.story().is_empty(), "{event}");
        person.tap_words(price);
        assert_eq!(person.story(), [event]);
    }
    assert!(person.sees("500"));
}

#[test]
fn a_build_that_would_seal_the_way_says_so_and_costs_nothing() {
    let mut person = Person::defending(ford());
    person.build(Cell(6, 2), FENCE);
    assert!(person.sees("That would seal the way") && person.sees("500") && person.story().is_empty());
}

#[test]
fn back_closes_the_ring_before_it_pauses() {
    let mut person = Person::defending(ford());
    person.tap_cell(PLOT);
    person.key(Key::Back);
    assert!(person.screen() == "Play" && person.finds(&[Part::GROUND_PLOT]).is_empty());
    person.key(Key::Back);
    assert!(person.screen() == "Pause");
}

#[test]
fn a_held_battle_stands_still_asks_for_few_frames_and_can_be_built_in() {
    let mut person = Person::defending(ford());
    person.tap_words("Start");
    person.tap_part(Part::ICON_PAUSE);
    person.wait(60.0);
    assert!(person.story() == ["round"] && person.app().pace() == Pace::Ambient);
    person.build(Cell(4, 1), ARCHER);
    assert_eq!(person.story(), ["build"]);
    person.tap_part(Part::ICON_PLAY);
    person.wait(5.0);
    assert!(person.story().contains(&"kill".into()));
}

#[test]
fn double_speed_plays_the_same_battle_in_half_the_time() {
    let [normal, double] = [false, true].map(|hurries| {
        let mut person = Person::defending(ford());
        if hurries {
            person.tap_part(Part::ICON_FAST);
        }
        let called = person.game_time();
        person.key(Key::Confirm);
        let length = person.headless.play_out().t - called;
        assert_eq!(person.story(), ["round", "leak", "leak"]);
        length
    });
    assert!((normal / double - 2.0).abs() < 0.02, "{normal} and {double}");
}

#[test]
fn a_tap_on_a_drawn_foe_or_chest_marks_it() {
    let mut person = Person::launching(Launch::new(shrine()));
    person.build(PLOT, ARCHER);
    person.wait(5.0);
    let is_marked = |person: &Person| !person.finds(&[Part::FX_POINTER]).is_empty();
    assert!(!is_marked(&person));
    person.tap_cell(Cell(5, 2));
    person.wait(32.0);
    assert!(person.story() == ["build", "clear"] && !is_marked(&person));
    person.key(Key::Confirm);
    person.wait(1.5);
    person.tap_part(Part::FOE_ONI_BODY);
    assert!(is_marked(&person));
}

#[test]
fn a_large_map_pans_and_pinches_and_neither_builds() {
    let mut level = ford();
    (level["map"], level["shrine"]) = (json!(vec![".".repeat(40); 30]), json!([6, 4]));
    let mut person = Person::defending(level);
    let shrine = |person: &Person| person.finds(&[Part::PLACE_SHRINE])[0];
    let (before, [thumb, finger]) = (shrine(&person), [0, 1].map(Source::Finger));
    let moved = before.translation - vec2(200.0, 100.0);
    person.touch(thumb, Phase::Down, before.translation);
    person.touch(thumb, Phase::Move, moved);
    assert!(shrine(&person).translation.distance(moved) < 2.0);

    person.touch(finger, Phase::Down, moved + vec2(400.0, 0.0));
    person.touch(finger, Phase::Move, moved + vec2(240.0, 0.0));
    assert!((shrine(&person).matrix2.x_axis.x / before.matrix2.x_axis.x - 0.6).abs() < 0.03);
    [thumb, finger].into_iter().for_each(|source| person.touch(source, Phase::Up, moved));
    person.wait(0.3);
    assert!(person.finds(&[Part::GROUND_PLOT]).is_empty());
}

#[test]
fn a_tap_on_the_top_of_a_tower_opens_it_and_one_on_water_says_why_not() {
    let mut person = Person::defending(ford());
    person.build(PLOT, ARCHER);
    person.tap_and_wait(person.point_of(PLOT).lerp(person.point_of(Cell(4, 1)), 0.7));
    assert!(person.sees("+60"));
    person.key(Key::Back);
    person.tap_cell(Cell(6, 4));
    assert!(person.sees("Nothing can be built there"));
}
