//! What the tower's card and the banner say, and what lies under them.

use glam::uvec2;

use super::*;
use crate::engine::graphics::strings::LANGUAGES;
use crate::modes::shrine::rules::FoeKind;

fn on(display: Display, level: Value) -> Person {
    let mut person = Person::at_title(display, Location::Nowhere);
    person.app().start(test_of(level)).unwrap();
    person
}

#[test]
fn a_damaged_towers_card_shows_what_is_left_and_what_an_upgrade_would_leave() {
    let mut level = ford();
    (level["routes"][0]["kind"], level["rounds"]) = (json!("road"), json!([[{"kind": "giant", "count": 1}]]));
    let (mut person, post) = (Person::defending(level), Cell(1, 1));
    person.build(post, ARCHER);
    person.key(Key::Confirm);
    person.wait(2.0);
    person.tap_part(Part::ICON_PAUSE);
    person.tap_cell(post);
    assert!(person.sees("60/150"));
    person.tap_words("80");
    assert!(person.sees("60/150 > 140/230"));
    person.tap_words("80");
    person.tap_cell(post);
    assert!(person.sees("140/230"));
    person.tap_part(Part::ICON_REPAIR);
    person.tap_cell(post);
    assert!(person.sees("230") && !person.sees("/230"));
}

#[test]
fn sacred_embers_raises_the_damage_on_the_card_by_what_it_says() {
    let damage_at = |rank: u8| {
        let folder = tempdir().unwrap();
        let progress = json!({"stars": {"1": 3, "2": 3}, "upgrades": {"embers": rank}});
        let profile = json!({"version": 2, "modes": {"shrine": progress}});
        fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
        let mut person = Person::on_the_map(folder.path());
        person.choose("Cherry Road");
        person.choose("Play");
        person.tap_cell(PLOT);
        // Of the two that cost 100, the lantern is on the right.
        let prices = person.reads().into_iter().filter(|line| line.0 == "100").map(|line| line.1.centre());
        person.tap_and_wait(prices.max_by(|a, b| a.x.total_cmp(&b.x)).unwrap());
        assert!(person.sees("Fire lantern"));
        let lines = person.reads();
        lines[lines.iter().position(|line| line.0 == "Damage a second").unwrap() + 1].0.parse::<f32>().unwrap()
    };
    assert!((damage_at(3) / damage_at(0) - 1.3).abs() < 0.01);
}

#[test]
fn a_tap_on_the_card_does_not_reach_the_map() {
    let (mut level, chest) = (ford(), Cell(11, 0));
    level["map"][0] = json!("......~....C.");
    let mut person = Person::defending(level);
    person.build(Cell(11, 1), FENCE);
    person.build(PLOT, ARCHER);
    person.tap_cell(PLOT);
    for covered in [chest, Cell(11, 1), Cell(10, 1)] {
        person.tap_cell(covered);
        assert!(person.sees("Quick arrows") && person.finds(&[Part::FX_POINTER]).is_empty(), "{covered}");
    }
    person.key(Key::Back);
    person.tap_cell(chest);
    assert!(!person.finds(&[Part::FX_POINTER]).is_empty());
}

#[test]
fn a_tap_on_the_coins_does_not_reach_a_map_that_lies_under_them() {
    let mut level = ford();
    (level["map"], level["routes"][0]["gate"]) = (json!(vec![".".repeat(40); 30]), json!([20, 20]));
    let mut person = Person::defending(level);
    person.tap_words("500");
    assert!(person.finds(&[Part::GROUND_PLOT]).is_empty());
}

#[test]
fn the_banner_shows_every_count_and_none_touches_other_words() {
    for (size, first) in
        [uvec2(1600, 720), uvec2(1280, 720), uvec2(1024, 768), uvec2(960, 600)].into_iter().zip([211, 111, 11, 201])
    {
        let (mut level, counts) = (ford(), first..first + FoeKind::ALL.len());
        let groups = FoeKind::ALL.iter().zip(counts.clone()).map(|(kind, count)| json!({"kind": kind, "count": count}));
        (level["rounds"], level["purse"]) = (json!(vec![Vec::from_iter(groups); 200]), json!(99_999));
        let mut person = on(Display { size, ..PHONE }, level);
        let mut unseen = Vec::from_iter(counts.map(|count| count.to_string()));
        for _ in 0..10 {
            person.wait(1.0);
            for language in LANGUAGES {
                let lines = person.look(language, |canvas| canvas.lines);
                for (index, (words, area, _)) in lines.iter().enumerate() {
                    for (other, beside, _) in &lines[..index] {
                        let common = area.max.min(beside.max) - area.min.max(beside.min);
                        assert!(common.x < -4.0 || common.y < 4.0, "{words} touches {other} at {size}");
                    }
                    unseen.retain(|count| count != words);
                }
            }
        }
        assert!(unseen.is_empty(), "{unseen:?} at {size}");
    }
}

#[test]
fn a_road_that_goes_over_itself_is_drawn_once() {
    let arrowheads = |laps: usize| {
        let (mut level, waypoints) = (ford(), [[11, 2], [0, 2]].repeat(laps));
        level["routes"] = json!([{"kind": "road", "gate": [0, 2], "waypoints": waypoints}]);
        Person::defending(level).finds(&[Part::GROUND_CHEVRON]).len()
    };
    assert!(arrowheads(1) > 0 && arrowheads(100) == arrowheads(1));
}
