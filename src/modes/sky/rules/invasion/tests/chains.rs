//! Cones, chains and formations.

use glam::vec2;

use super::*;
use crate::modes::sky::rules::invasion::Wedge;

#[test]
fn a_cone_touches_what_is_ahead_within_its_length_and_its_angle() {
    let wedge = Wedge::new(vec2(1.0, 1.0), Vec2::Y, tuning().cone);
    let touches = |x: f32, y: f32| wedge.touches(vec2(1.0 + x, 1.0 + y), 0.5);
    assert!(touches(0.0, 5.49) && !touches(0.0, 5.51));
    // The edge is at 20 degrees, and the circle may reach it from half a metre away.
    assert!(touches(1.6, 3.0) && touches(-1.6, 3.0) && !touches(1.65, 3.0));
    assert!(!touches(0.0, -0.1));
}

#[test]
fn each_link_is_worth_more_than_the_last_and_bursts_after_it() {
    let mut test = TestGame::of_round(round_of("arrow", Kind::Yellow), Field::Wide, 1);
    let first = test.wait_for_a_chain(5);
    test.tap(first);
    test.wait(0.45);
    assert_eq!(
        test.hits(),
        [(1, 2), (2, 4), (3, 6), (4, 8), (5, 10)].map(|(link, points)| (Kind::Yellow, link, points))
    );
    let times = Vec::from_iter(test.log.iter().filter(|it| matches!(it.1, InvasionEvent::Hit { .. })).map(|it| it.0));
    assert!(times.windows(2).all(|pair| pair[1].since(pair[0]) == Ticks(12)));
    assert_eq!((test.game.score().shots, test.game.longest_chain(), test.game.score().streak), (1, 5, 5));
}

#[test]
fn a_tap_on_the_leader_of_a_file_takes_only_the_leader() {
    let mut test = TestGame::of_round(round_of("file", Kind::Blue), Field::Wide, 1);
    test.wait_for_a_chain(3);
    let leader = test.flying().into_iter().min_by_key(|raider| raider.saucer.flight.launched).unwrap();
    test.tap(leader.position(test.time()));
    test.wait(0.5);
    assert_eq!((test.hits().len(), test.flying().len()), (1, 2));
}

#[test]
fn every_formation_is_one_chain_for_a_fifth_of_a_second_at_the_highest_speed_with_the_smallest_saucers() {
    let speed = (1..100).map(|round| tuning().speed(round)).fold(0.0, f32::max);
    for (name, saucers) in tuning().formations {
        for (field, seed) in Field::ALL.into_iter().flat_map(|field| (1..=4).map(move |seed| (field, seed))) {
            let mut test = TestGame::of_round(Round { speed, ..round_of(&name, Kind::Red) }, field, seed);
            test.wait_for(|test| test.game.raiders().next().map(drop));
            let is_whole = |tick: &u32| {
                test.game.chains(Tick(*tick).seconds()).best().next().is_some_and(|it| it.len() == saucers.len())
            };
            let ticks = (test.game.now().0..test.game.now().0 + 900).filter(is_whole).count();
            assert!(ticks >= 24, "{name} in {field:?} on seed {seed} is whole for {ticks} ticks");
        }
    }
}

#[test]
fn a_touch_that_is_delivered_late_starts_the_chain_that_the_finger_landed_on() {
    let mut test = TestGame::of_round(round_of("wheel", Kind::Red), Field::Wide, 1);
    let first = test.wait_for_a_chain(6);
    let is_whole = |test: &TestGame| test.game.chains(test.time()).best().next().is_some_and(|links| links.len() == 6);
    let mut last = (test.game.now().next(), first);
    while is_whole(&test) {
        last = (test.game.now().next(), test.wait_for_a_chain(6));
        test.give(None, Ticks(0));
    }
    test.wait(0.15);
    test.give([Shot::new(last.1, 0.04)], test.game.now().next().since(last.0));
    test.wait(0.6);
    assert_eq!(test.hits().len(), 6);
}

#[test]
fn a_second_tap_on_a_chain_that_is_bursting_is_no_miss() {
    let mut test = TestGame::of_round(round_of("file", Kind::Blue), Field::Wide, 1);
    let first = test.wait_for_a_chain(3);
    let places = Vec::from_iter(test.flying().iter().map(|raider| raider.position(test.time())));
    test.tap(first);
    places.into_iter().for_each(|place| test.tap(place));
    test.wait(0.25);
    assert_eq!((test.game.score().shots, test.game.score().streak), (1, 3));
    test.tap(vec2(0.0, 30.0));
    assert_eq!((test.game.score().shots, test.game.score().streak), (2, 0));
}

#[test]
fn a_wave_that_gets_away_costs_one_life_however_many_it_has() {
    let mut test = TestGame::of_round(round_of("swarm", Kind::Blue), Field::Upright, 1);
    test.wait_for(|test| (test.game.waves().0 == 2).then_some(()));
    let escapes = test.events().filter(|event| matches!(event, InvasionEvent::Escape { .. })).count();
    assert_eq!((escapes, test.game.lives()), (10, 4));
    assert_eq!(test.wait_for(|test| test.game.outcome()), Outcome::Lost);
    assert_eq!(test.game.waves().0, 5);
}
